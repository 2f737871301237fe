package match3

import "gemfall/engine"

// Log collects the events of actions. A nil *Log turns events off.
//
// A swap tells [Swapped], then [Cleared] and [Fell] for each step of its
// cascade, then what the pieces do: [Moved] and [Escaped] with any cascade that
// follows, [Ticked], [Generated] and [Spread], and last perhaps [Shuffled].
type Log []engine.Event

func (l *Log) add(event Event) { *l = append(*l, event) }

// Event is any of the board's events.
type Event interface {
	// Apply turns a picture of the board just before the event into one of just after it.
	Apply(Grid)
}

// Dealt is for a game to tell when it lays out a new board and acts on it at once.
// It is no [Event], since the board before it may be of another size.
type Dealt struct{ Grid Grid }

// Swapped is two pieces changing places.
type Swapped struct {
	Move Move
	// Specials is true if both pieces are ones that fire.
	Specials bool
}

// Bounced is a swap that came to nothing. Either cell may hold something that
// cannot move at all, or be a hole.
type Bounced struct {
	Move Move
}

// Cleared is the first half of a step in a cascade. It leaves gaps.
type Cleared struct {
	// Step counts from 1.
	Step  int
	Lines []Line
	// Blasts come in the order in which they set each other off.
	Blasts []Blast
	// Gems are the gems that went, as they were.
	Gems []Placed
	Hits []Hit
	// Made are the new specials, each on a cell of Gems.
	Made []Placed
	// Mods names each [Mod] that took effect.
	Mods []string `json:",omitempty"`
	// Points is the sum over Lines, Blasts and Hits.
	Points int
}

// Placed is a cell and where it is.
type Placed struct {
	Pos  Pos
	Cell Cell
}

// Line is three or more gems of a colour, from left to right or top to bottom.
type Line struct {
	Cells  []Pos
	Colour Colour
	Points int
	// Square is true for the four gems of a 2×2 square, in reading order.
	Square bool
}

// Blast is one special, or one pair of them, going off.
type Blast struct {
	Kind   BlastKind
	Origin Pos
	// Colour is that of the special, or the one that a rainbow took.
	Colour Colour
	// Cells is the whole area, whether or not anything there was left to clear.
	Cells  []Pos
	Points int
	// Carries is the special that a flight takes along, or Empty. Its blast comes next.
	Carries Kind
}

// BlastKind is the shape of a blast.
type BlastKind uint8

// The blasts.
const (
	RowBlast       BlastKind = iota // a row stripe
	ColumnBlast                     // a column stripe
	BombBlast                       // 3×3
	ColourBlast                     // a rainbow
	CrossBlast                      // stripe + stripe
	WideCrossBlast                  // stripe + bomb
	BigBombBlast                    // bomb + bomb, 5×5
	BoardBlast                      // rainbow + rainbow
	StrikeBlast                     // the cells given to [Board.Destroy]
	SeekerBlast                     // a seeker taking off: its cell and the four beside it
	FlightBlast                     // a seeker landing on one cell
)

// Hit is something happening to a piece other than a plain gem or a special:
// it loses a layer, is cleared or leaves; a generator is set going; carpet is laid.
type Hit struct {
	Pos  Pos
	Kind Kind
	// Left is how many layers remain. It is 1 for a generator.
	Left   int
	Points int
}

// Fell is the second half of a step in a cascade. It fills the board, unless
// that has no refills; a step in which nothing falls then has no Fell.
type Fell struct {
	Falls []Fall
}

// Fall is the journey of one piece.
type Fall struct {
	// Cell is the piece alone, without what lies under it.
	Cell Cell
	// Path has one position for each row, from start to end; where the column
	// changes, the piece slides round a wall, and at a portal it jumps. New gems
	// start above the board, queued at rows -1, -2 and so on, or below it if they fall upward.
	// Falls share their paths, so one must not be changed.
	Path []Pos
}

// Changed is pieces turning into others where they stand: by an effect such
// as [Board.Place], or by a rainbow swapped with a special.
type Changed struct {
	Cells []Placed
}

// Spread is moss growing over a gem.
type Spread struct {
	From, To Pos
	// Cell is what is now at To.
	Cell Cell
}

// Moved is pieces changing places all at once.
type Moved struct {
	// Cause is Conveyor or Butterfly, or Empty for [Board.Slide].
	Cause Kind
	// Falls has one for each piece, with a Path of its start and its end.
	Falls []Fall
}

// Escaped is butterflies flying off the top of the board. Each leaves a plain gem behind.
type Escaped struct {
	// Cells are the butterflies, as they were.
	Cells []Placed
}

// Ticked is the fuses counting down.
type Ticked struct {
	// Cells are the fuses, as they are now.
	Cells []Placed
}

// Generated is a generator turning a gem into what it gives.
type Generated struct {
	From, To Pos
	// Cell is what is now at To.
	Cell Cell
}

// Shuffled is the plain gems being dealt again.
type Shuffled struct {
	// Recoloured is true if the same gems could not be arranged to give a move.
	Recoloured bool
	// Grid is the board as it now is.
	Grid Grid
}

func (b *Board) placed(spots mask) []Placed {
	placed := make([]Placed, 0, spots.count())
	for s := range spots.all {
		placed = append(placed, Placed{s.pos(), b.cell(s)})
	}
	return placed
}
