package workshop

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"

	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

const indent = "  "

// Write returns a level file that [campaign.Load] reads as these very levels.
func Write(levels ...campaign.Level) string {
	var lines []string
	for _, level := range levels {
		lines = append(lines, levelLines(level, nil)...)
	}
	return fileOf(lines)
}

func fileOf(levels []string) string {
	return strings.Join(slices.Concat([]string{"<levels>"}, indented(levels), []string{"</levels>\n"}), "\n")
}

func indented(lines []string) []string {
	moved := make([]string, len(lines))
	for i, line := range lines {
		moved[i] = indent + line
	}
	return moved
}

// tag is a start tag, without its end.
type tag string

// with adds an attribute, unless its value is the zero one.
func with[V comparable](t tag, name string, value V) tag {
	var zero V
	if value == zero {
		return t
	}
	var text strings.Builder
	_ = xml.EscapeText(&text, fmt.Append(nil, value)) // a Builder takes all
	return tag(fmt.Sprintf(`%s %s="%s"`, t, name, strings.ReplaceAll(text.String(), "&#39;", "'")))
}

func levelLines(level campaign.Level, comments []string) []string {
	inside := slices.Clone(comments)
	for _, translation := range level.Translations {
		t := with("<text", "lang", translation.Language)
		t = with(t, "name", translation.Name)
		t = with(t, "tip", translation.Tip)
		t = with(t, "boss", translation.Boss)
		inside = append(inside, string(t)+"/>")
	}
	for _, goal := range level.Goals {
		if goal.Kind != campaign.BossGoal {
			t := with("<goal", "type", goal.Kind)
			t = with(t, "colour", goal.Colour)
			t = with(t, "count", goal.Count)
			inside = append(inside, string(t)+"/>")
		}
	}
	if level.Boss != nil {
		inside = append(inside, bossLines(level.Boss)...)
	}
	inside = slices.Concat(inside, []string{"<board>"}, indented(boardLines(level.Board)), []string{"</board>"})
	return slices.Concat([]string{string(levelTag(level)) + ">"}, indented(inside), []string{"</level>"})
}

func levelTag(level campaign.Level) tag {
	t := with("<level", "id", level.ID)
	t = with(t, "name", level.Name)
	t = with(t, "world", level.World)
	t = with(t, "colours", level.Colours)
	t = with(t, "moves", level.Moves)
	t = with(t, "time", level.Time)
	if level.TargetScore != scoreGoal(level) { // it is only listed, which a type other than score says
		i := slices.IndexFunc(level.Goals, func(g campaign.Goal) bool { return g.Kind != campaign.ScoreGoal })
		if i >= 0 {
			t = with(t, "type", level.Goals[i].Kind)
		}
		t = with(t, "targetScore", fmt.Sprint(level.TargetScore))
	}
	t = with(t, "twoStars", level.TwoStars)
	t = with(t, "threeStars", level.ThreeStars)
	t = with(t, "seekers", level.Seekers)
	t = with(t, "hard", level.Hard)
	return with(t, "tip", level.Tip)
}

func bossLines(boss *campaign.Boss) []string {
	t := with("<boss", "name", boss.Name)
	t = with(t, "face", boss.Face)
	t = with(t, "health", boss.Health)
	t = with(t, "guard", boss.Guard)
	lines := []string{string(t) + ">"}
	for _, weakness := range boss.Weaknesses {
		t = with("<weak", "to", weakness.Kind)
		t = with(t, "colour", weakness.Colour)
		t = with(t, "damage", weakness.Damage)
		lines = append(lines, indent+string(t)+"/>")
	}
	for _, act := range boss.Acts {
		t = with("<act", "do", act.Do)
		t = with(t, "after", act.After)
		t = with(t, "piece", act.Piece)
		t = with(t, "layers", act.Layers)
		t = with(t, "count", act.Count)
		t = with(t, "where", act.Where)
		t = with(t, "below", act.Below)
		lines = append(lines, indent+string(t)+"/>")
	}
	return append(lines, "</boss>")
}

// boardLines lines the cells up in columns.
func boardLines(board match3.Grid) []string {
	widths := make([]int, board.Cols())
	for _, row := range board {
		for col, cell := range row {
			widths[col] = max(widths[col], len(cell.String()))
		}
	}
	lines := make([]string, board.Rows())
	for i, row := range board {
		for col, cell := range row {
			lines[i] += fmt.Sprintf("%-*s ", widths[col], cell)
		}
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return lines
}
