package battle

import "gemfall/engine"

// Note is one thing that befell a fighter. Notes are the game's events, among
// those of the board, and the latest of them are the view's log.
type Note struct {
	Seat   engine.Seat `json:"seat"`
	Kind   NoteKind    `json:"kind"`
	Amount int         `json:"amount,omitempty"`
	// Name is the skill, element or effect that the note is about.
	Name string `json:"name,omitempty"`
}

// NoteKind says what a [Note] tells.
type NoteKind string

// The kinds of note.
const (
	Starts    NoteKind = "starts"     // has the first move of a duel
	Cast      NoteKind = "cast"       // the active skill Name
	Triggered NoteKind = "triggered"  // the passive skill Name worked
	Surged    NoteKind = "surged"     // spent Amount rage of the element Name on a [Surge]
	Hurt      NoteKind = "hurt"       // lost Amount health, to the cause Name if not to a hit
	Blocked   NoteKind = "blocked"    // lost Amount shield
	Healed    NoteKind = "healed"     // gained Amount health
	Shielded  NoteKind = "shielded"   // gained Amount shield
	Raged     NoteKind = "raged"      // gained Amount rage of the element Name
	Drained   NoteKind = "drained"    // lost Amount rage
	Paid      NoteKind = "paid"       // gained Amount coins
	Affected  NoteKind = "affected"   // came under the effect Name
	ExtraTurn NoteKind = "extra_turn" // moves again
	Skipped   NoteKind = "skipped"    // lost a turn to "stun" or to "time"
)

func (c *combat) note(seat engine.Seat, kind NoteKind, amount int, name string) {
	if c.log != nil {
		*c.log = append(*c.log, Note{seat, kind, amount, name})
	}
}
