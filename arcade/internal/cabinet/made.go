package cabinet

import "encoding/json"

// MadeBoards has a board for each level that a player has published.
const MadeBoards Series = "workshop"

// How a level that a player has made is named, other than by its code alone.
const (
	// DraftPrefix, before a code, names its maker's working copy.
	DraftPrefix = "draft:"
	// AnotherPrefix, before a code or nothing, names any other level that the player has yet to try.
	AnotherPrefix = "another:"
)

// Made is a level that a player has made, as it is to be played.
type Made struct {
	Code string
	// Level is in its cabinet's [Format].
	Level json.RawMessage
	// Draft is true for a working copy, which only its maker plays. Own is true for any level of the player's.
	Draft, Own bool
}

// Made finds a level by its code, or by [DraftPrefix] or [AnotherPrefix]. It reads the database.
func (p Progress) Made(name string) (Made, error) { return p.world.Made(p.account, name) }

// Format is how the arcade handles the levels that players make for a cabinet, without
// knowing its rules. It keeps each as JSON. A draft may have faults.
type Format interface {
	// Read takes a level file apart, and Write makes one of a level.
	Read(file []byte) ([]Filed, error)
	Write(Filed) string
	// Check returns the first fault of a level.
	Check(level json.RawMessage) error
	Describe(level json.RawMessage) Outline
	// Unworded returns a level with a name in place of all that its maker wrote.
	Unworded(level json.RawMessage, name string) json.RawMessage
	// Played returns the level that a game was played on, with its code, and SetUp makes a game's set-up of one.
	Played(plan Plan, setUp json.RawMessage) (level json.RawMessage, code string)
	SetUp(level json.RawMessage) json.RawMessage
	// Grade starts the bots on a level that has no fault.
	Grade(level json.RawMessage) Grading
}

// Filed is a level as a file has it.
type Filed struct {
	Level json.RawMessage
	// BasedOn is the code of the published level that it came from, or "".
	BasedOn string
}

// Outline is what lists show of a level.
type Outline struct {
	Name, Tip string
	// Texts are all that its maker wrote, and Drawing is its board as text.
	Texts   []string
	Drawing string
	// Edition is as [Level.Edition].
	Edition string
	// Picture has a colour for each cell, as 0xRRGGBB, or 0 where there is none.
	Picture [][]uint32
	// Objective says in English what to do.
	Objective string
}

// Grading is bots playing a level.
type Grading interface {
	// Step does a little of the work, and reports whether there is more.
	Step() bool
	// WinRate is the percentage of the games so far that a casual bot has won.
	WinRate() int
}
