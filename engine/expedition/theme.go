package expedition

import (
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// side is the height and the width of every board.
const side = 8

// theme is what a board is about: one kind of piece, and the goal that goes with it.
type theme struct {
	name, tip string
	goal      campaign.GoalKind
	// pairs is how many of the piece each half of the board has, by act. With 0 it does not come in that act.
	pairs [Acts]int
	// layers is each piece's number, by act, or 0 for the usual one.
	layers [Acts]int
	// need, if set, is the goal's count by act. Otherwise the goal is all that there is.
	need [Acts]int
	// patterns are the ways in which the pieces can lie.
	patterns []pattern
	// falls marks a goal that is reached at the bottom, so that it is left out when gems fall upward.
	falls bool
}

var themes = []*theme{
	{
		name: "Old Depot", tip: "Match beside the crates, or blast them.", goal: campaign.CratesGoal,
		pairs: [Acts]int{3, 4, 6}, layers: [Acts]int{1, 2, 2}, patterns: []pattern{low, flanks, heap},
	},
	{
		name: "Ice Field", tip: "Clear the gems that lie on ice.", goal: campaign.IceGoal,
		pairs: [Acts]int{6, 7, 11}, layers: [Acts]int{1, 2, 2}, patterns: []pattern{middle, ring, diagonals},
	},
	{
		name: "Iron Snare", tip: "Match a chained gem to break its chain.", goal: campaign.ChainsGoal,
		pairs: [Acts]int{3, 5, 7}, patterns: []pattern{ring, diagonals, chequer},
	},
	{
		name: "Green Bog", tip: "Moss spreads after a move that clears none.", goal: campaign.MossGoal,
		pairs: [Acts]int{3, 5, 7}, patterns: []pattern{low, heap, flanks},
	},
	{
		name: "The Dig", tip: "Clear the gems under a relic to bring it down.", goal: campaign.RelicsGoal,
		pairs: [Acts]int{0, 1, 2}, patterns: []pattern{buried}, falls: true,
	},
	{
		name: "Weavers' Way", tip: "A match that touches carpet lays more.", goal: campaign.CarpetGoal,
		pairs: [Acts]int{3, 2, 2}, need: [Acts]int{22, 30, 38}, patterns: []pattern{middle},
	},
	{
		name: "Barricade", tip: "Only a blast breaks armour.", goal: campaign.ArmourGoal,
		pairs: [Acts]int{0, 2, 5}, patterns: []pattern{ring, chequer},
	},
	{
		name: "Lost Keys", tip: "A key is a gem: match it with its colour.", goal: campaign.KeysGoal,
		pairs: [Acts]int{2, 4, 7}, patterns: []pattern{chequer, ring},
	},
	{
		name: "Powder Road", tip: "A fuse that burns down costs you two moves.", goal: campaign.FusesGoal,
		pairs: [Acts]int{0, 3, 5}, layers: [Acts]int{0, 12, 10}, patterns: []pattern{chequer, diagonals},
	},
}

// A pattern ranks the cells of a board's left half. Pieces go on the lowest.
type pattern func(row, col int) int

func low(row, _ int) int       { return side - row }
func heap(row, col int) int    { return 2*(side-row) - col }
func flanks(row, col int) int  { return side - row + 2*col }
func middle(row, col int) int  { return fromMiddle(row) + fromMiddle(col) }
func buried(row, col int) int  { return 3*distance(row, side-3) + fromMiddle(col) }
func ring(row, col int) int    { return 2 * distance(fromMiddle(row)+fromMiddle(col), 2) }
func chequer(row, col int) int { return side*((row+col)%2) + max(fromMiddle(row), fromMiddle(col)) }

func diagonals(row, col int) int {
	return 2*distance(fromMiddle(row), fromMiddle(col)) + max(fromMiddle(row), fromMiddle(col))
}

// fromMiddle is 0 for the two middle rows or columns.
func fromMiddle(i int) int { return max(side/2-1-i, i-side/2) }

func distance(a, b int) int { return max(a-b, b-a) }

// outlines list the holes in the left half of a board.
var outlines = [][]match3.Pos{
	nil,
	{{Row: 0, Col: 0}, {Row: 7, Col: 0}},
	{{Row: 0, Col: 0}, {Row: 0, Col: 1}, {Row: 1, Col: 0}},
	{{Row: 7, Col: 0}, {Row: 7, Col: 1}, {Row: 6, Col: 0}},
	{{Row: 3, Col: 0}, {Row: 4, Col: 0}},
	{{Row: 0, Col: 0}, {Row: 0, Col: 3}, {Row: 7, Col: 0}},
	{{Row: 0, Col: 3}, {Row: 7, Col: 3}},
}
