package gems

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

// Commands explains what [Board.Answer] takes, for a [tui.Narrator].
const Commands words.Text = `swap c4 d4, or just c4 d4: swap two neighbours. Columns have letters from the left, and rows have numbers from the top.
fire c4: set off a special where it lies.
row 3, column c, board: say what is there.
c4: say a cell and its neighbours.
specials: say all that is not a plain gem.`

// Size says how large the board is, and how its cells are named.
func (b *Board) Size() words.Text {
	return words.Format("The board has columns a to %s and rows 1 to %d.", columnName(b.grid.Cols()-1), b.grid.Rows())
}

func columnName(col int) string { return string(rune('a' + col)) }

// Answer replies to a question about the board, if the line is one.
func (b *Board) Answer(line tui.Command) (reply words.Text, ok bool) {
	argument := strings.Join(line[1:], " ")
	switch line[0] {
	case "row", "r":
		if row, err := strconv.Atoi(argument); err == nil && row >= 1 && row <= b.grid.Rows() {
			return b.row(row - 1), true
		}
		return b.Size(), true
	case "column", "col", "c":
		if len(argument) == 1 && argument >= "a" && argument <= columnName(b.grid.Cols()-1) {
			return b.column(int(argument[0] - 'a')), true
		}
		return b.Size(), true
	case "board":
		rows := []words.Text{b.Size()}
		for row := range b.grid {
			rows = append(rows, b.row(row))
		}
		return words.Join("\n", rows...), true
	case "specials":
		return b.specials(), true
	}
	if p, err := match3.ParsePos(line[len(line)-1]); err == nil && (len(line) == 1 || line[0] == "near") {
		return b.near(p), true
	}
	return "", false
}

func (b *Board) row(row int) words.Text {
	var cells []words.Text
	for col, cell := range b.grid[row] {
		cells = append(cells, words.Format("%s %s", columnName(col), b.Describe(cell)))
	}
	return words.Format("Row %d: %s.", row+1, words.List(cells...))
}

func (b *Board) column(col int) words.Text {
	var cells []words.Text
	for row := range b.grid {
		cells = append(cells, words.Format("%d %s", row+1, b.Describe(b.grid[row][col])))
	}
	return words.Format("Column %s: %s.", columnName(col), words.List(cells...))
}

func (b *Board) near(p match3.Pos) words.Text {
	if !onBoard(b.grid, p) {
		return words.Join(" ", words.Format("%s is not on the board.", p), b.Size())
	}
	sides := [...]words.Text{"Above: %s.", "Below: %s.", "Left: %s.", "Right: %s."}
	parts := []words.Text{words.Format("%s: %s.", p, b.Describe(b.grid.At(p)))}
	for i, d := range [...]direction{up, down, left, right} {
		if onBoard(b.grid, d.from(p)) {
			parts = append(parts, words.Format(sides[i], b.Describe(b.grid.At(d.from(p)))))
		}
	}
	return words.Join(" ", parts...)
}

// specials lists the cells of each thing, so that a field of ice is one line.
func (b *Board) specials() words.Text {
	var things []words.Text
	places := map[words.Text][]match3.Pos{}
	for p, cell := range cellsOf(b.grid) {
		found := floorsOf(cell)
		if !cell.Plain() && cell.Kind != match3.Empty {
			found = append(found, b.piece(cell))
		}
		for _, thing := range found {
			if places[thing] == nil {
				things = append(things, thing)
			}
			places[thing] = append(places[thing], p)
		}
	}
	if things == nil {
		return "There are only plain gems."
	}
	for i, thing := range things {
		things[i] = words.Format("%s: %s.", words.Capital(thing), Places(places[thing]))
	}
	return words.Join("\n", things...)
}

// FirstSpecial finds something to fire, for a lesson.
func (b *Board) FirstSpecial() (p match3.Pos, found bool) {
	for p, cell := range cellsOf(b.grid) {
		if cell.Kind.Fires() && !cell.Chained {
			return p, true
		}
	}
	return p, false
}

// Dangers names the pieces that will soon cost the player something, if there are any.
func (b *Board) Dangers() words.Text {
	var dangers []words.Text
	for p, cell := range cellsOf(b.grid) {
		leaving := cell.Kind == match3.Butterfly && !cell.Chained && !hasCellAbove(b.grid, p)
		if leaving || cell.Kind == match3.Fuse && cell.Layers <= art.ShortFuse {
			dangers = append(dangers, words.Format("%s %s", p, b.piece(cell)))
		}
	}
	if dangers == nil {
		return ""
	}
	return words.Format("Urgent: %s.", words.List(dangers...))
}

func hasCellAbove(grid match3.Grid, p match3.Pos) bool {
	return slices.ContainsFunc(grid[:p.Row], func(row []match3.Cell) bool { return row[p.Col].Kind != match3.Hole })
}

// Advice is a hint in words.
func Advice(move match3.Move) words.Text { return words.Format("Try %s.", move) }

// Places lists cells by their names, in reading order.
func Places(cells []match3.Pos) words.Text {
	cells = slices.SortedFunc(slices.Values(cells), func(a, b match3.Pos) int {
		return cmp.Or(a.Row-b.Row, a.Col-b.Col)
	})
	names := make([]words.Text, len(cells))
	for i, p := range cells {
		names[i] = words.Verbatim(p.String())
	}
	return words.List(names...)
}

// Describe names all that a cell holds, in the help's own words.
func (t Theme) Describe(cell match3.Cell) words.Text {
	text := t.piece(cell)
	for _, floor := range floorsOf(cell) {
		text = words.Format("%s on %s", text, floor)
	}
	return text
}

func (t Theme) piece(cell match3.Cell) words.Text {
	if cell.Kind == match3.Empty {
		return "empty"
	}
	text := art.Of(cell.Kind).Name
	switch {
	case cell.Kind == match3.Gem:
		text = t.set().Singular(cell.Colour)
	case cell.Colour != match3.NoColour:
		text = words.Format("%s %s", t.set().Singular(cell.Colour), text)
	case cell.Gives != match3.Empty:
		text = words.Format("%s of %s", text, art.Of(cell.Gives).Plural)
	}
	if cell.Layers > 1 || cell.Kind == match3.Fuse || cell.Kind == match3.Gate {
		text = words.Format("%s with %d left", text, cell.Layers)
	}
	if cell.Chained {
		text = words.Format("chained %s", text)
	}
	return text
}

var belts = map[match3.Direction]words.Text{
	match3.Left: "conveyor going left", match3.Right: "conveyor going right",
	match3.Up: "conveyor going up", match3.Down: "conveyor going down",
}

func floorsOf(cell match3.Cell) (floors []words.Text) {
	switch ice := art.Of(match3.Ice); {
	case cell.Ice > 1:
		floors = append(floors, ice.Variants[0].Name)
	case cell.Ice > 0:
		floors = append(floors, ice.Name)
	case cell.Carpet:
		floors = append(floors, art.Of(match3.Carpet).Name)
	}
	if belt, ok := belts[cell.Belt]; ok {
		floors = append(floors, belt)
	}
	if cell.PortalIn != 0 {
		floors = append(floors, words.Format("way into portal %d", cell.PortalIn))
	}
	if cell.PortalOut != 0 {
		floors = append(floors, words.Format("way out of portal %d", cell.PortalOut))
	}
	return floors
}
