package workshop

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
	"gemfall/engine/workshop"
)

// Encode returns a level as the arcade keeps it.
func Encode(level rules.Level) json.RawMessage {
	text, _ := json.Marshal(level) // a level is made of what a record can hold
	return text
}

// Decode undoes [Encode].
func Decode(text json.RawMessage) (level rules.Level) {
	_ = json.Unmarshal(text, &level) // Encode wrote it, and the store has verified it
	return level
}

// format is the [cabinet.Format] of the campaign's levels.
type format struct{}

func (format) Read(file []byte) (list []cabinet.Filed, err error) {
	levels, err := rules.Load(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	credits := workshop.Credits(file)
	for _, level := range levels {
		list = append(list, cabinet.Filed{Level: Encode(level), BasedOn: credits[level.ID]})
	}
	return list, nil
}

func (format) Write(f cabinet.Filed) string {
	return workshop.WriteCredited(Decode(f.Level), f.BasedOn)
}

func (format) Played(plan cabinet.Plan, setUp json.RawMessage) (level json.RawMessage, code string) {
	var config rules.Config
	_ = json.Unmarshal(setUp, &config) // the game was dealt from it
	return Encode(config.Level), strings.TrimPrefix(strings.TrimSuffix(plan.Level, timedMark), cabinet.DraftPrefix)
}

func (format) SetUp(level json.RawMessage) json.RawMessage {
	text, _ := json.Marshal(rules.LevelConfig(Decode(level))) // as in Encode
	return text
}

func (format) Check(level json.RawMessage) error {
	if _, fault := workshop.Check(Decode(level)); fault != nil {
		return fault
	}
	return nil
}

func (format) Describe(text json.RawMessage) cabinet.Outline {
	level := Decode(text)
	outline := cabinet.Outline{
		Name:      level.Name,
		Tip:       level.Tip,
		Texts:     []string{level.Name, level.Tip},
		Drawing:   level.Board.String(),
		Edition:   campaign.Edition(level),
		Picture:   Picture(level.Board),
		Objective: level.Objective(),
	}
	if level.Boss != nil {
		outline.Texts = append(outline.Texts, level.Boss.Name)
	}
	for _, translation := range level.Translations {
		outline.Texts = append(outline.Texts, translation.Name, translation.Tip, translation.Boss)
	}
	return outline
}

func (format) Unworded(level json.RawMessage, name string) json.RawMessage {
	return Encode(unworded(Decode(level), name))
}

func unworded(level rules.Level, name string) rules.Level {
	level.Name, level.Tip, level.Translations = name, "", nil
	if level.Boss != nil {
		boss := *level.Boss
		boss.Name = name
		level.Boss = &boss
	}
	return level
}

func (format) Grade(level json.RawMessage) cabinet.Grading {
	return grading{workshop.NewTrial(Decode(level), false)}
}

type grading struct{ *workshop.Trial }

func (g grading) WinRate() int { return g.Report().WinRate }

// The colours of a picture, all of the 256 that terminals have.
var (
	floorColours = [2]uint32{0x444444, 0x585858}
	gemColours   = [...]uint32{0, 0xff5f5f, 0x5fd75f, 0x5f87ff, 0xffd700, 0xaf5fff, 0xff8700, 0xffffff}
	pieceColours = [match3.KindCount]uint32{
		match3.Rainbow: 0xff87ff, match3.Prism: 0xd7ffff, match3.Crate: 0xaf875f, match3.Stone: 0x949494,
		match3.Relic: 0xffaf00, match3.Moss: 0x008700, match3.Armour: 0x87afaf, match3.Gate: 0xaf8700,
		match3.Generator: 0xd75f87, match3.Wall: 0xbcbcbc, match3.Ice: 0x87d7ff, match3.Chain: 0x8787af,
		match3.Carpet: 0xaf005f, match3.Conveyor: 0x00afaf, match3.Portal: 0x875fff,
	}
)

// Picture is the [cabinet.Outline.Picture] of a board.
func Picture(board match3.Grid) [][]uint32 {
	picture := make([][]uint32, board.Rows())
	for row, cells := range board {
		picture[row] = make([]uint32, len(cells))
		for col, cell := range cells {
			if cell.Kind != match3.Hole {
				topmost := workshop.BrushOf(cell).Kind
				picture[row][col] = cmp.Or(gemColours[cell.Colour], pieceColours[topmost], floorColours[(row+col)%2])
			}
		}
	}
	return picture
}

// IsFloor reports whether a colour of a picture is that of a cell with nothing drawn on it.
func IsFloor(colour uint32) bool { return colour == floorColours[0] || colour == floorColours[1] }
