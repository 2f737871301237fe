package term

import (
	"slices"
	"time"
)

// Sound names something that happened, for a client that can make it heard.
type Sound string

// The sounds.
const (
	Tap   Sound = "tap"
	Swap  Sound = "swap"
	Bump  Sound = "bump"
	Match Sound = "match"
	Blast Sound = "blast"
	// Call asks for the player's attention, as at the start of a match or of their turn.
	Call Sound = "call"
	Win  Sound = "win"
	Lose Sound = "lose"
)

// rings reports whether the sound is worth a terminal's bell.
func (s Sound) rings() bool { return s == Call || s == Win || s == Lose }

// Cue is one occurrence of a sound.
type Cue struct {
	Sound Sound `json:"sound"`
	// Step raises the pitch, as along a chain.
	Step int       `json:"step,omitempty"`
	Soft bool      `json:"soft,omitempty"`
	At   time.Time `json:"-"`
}

// cueLife keeps a screen that is uncovered from repeating its last sound.
const cueLife = 500 * time.Millisecond

// Cue makes a sound with the first frame that has it, so a screen can go on drawing its latest.
func (c Canvas) Cue(cue Cue) {
	if f := c.frame; f.now.Sub(cue.At) < cueLife {
		f.cues = append(f.cues, cue)
	}
}

// Tune names the music that goes with the frame, unless something has already.
func (c Canvas) Tune(name string) {
	if c.frame.tune == "" {
		c.frame.tune = name
	}
}

// Controls tells a client without a keyboard what can be done on a frame.
type Controls struct {
	// Keys pairs each key's name with what it does.
	Keys [][2]string `json:"keys"`
	// Boards take a drag as it is; elsewhere a drag scrolls. Fields take text.
	Boards []Rect `json:"boards"`
	Fields []Rect `json:"fields"`
	// Buttons are all that can be pressed, where that is with a finger. Stick asks for one to steer with.
	Buttons []Rect `json:"buttons"`
	Stick   bool   `json:"stick"`
	// Download asks for a link to the player's data.
	Download bool `json:"download,omitempty"`
	// Place is the command line that leads back here after a lost connection.
	Place string `json:"place"`
}

func (c Controls) equal(other Controls) bool {
	return c.Place == other.Place && slices.Equal(c.Keys, other.Keys) && slices.Equal(c.Boards, other.Boards) &&
		slices.Equal(c.Fields, other.Fields) && slices.Equal(c.Buttons, other.Buttons) && c.Stick == other.Stick &&
		c.Download == other.Download
}

// SetControls gives the frame's.
func (c Canvas) SetControls(controls Controls) { c.frame.controls = controls }

// Controls returns what [Canvas.SetControls] gave.
func (f *Frame) Controls() Controls { return f.controls }

// Offer puts text on the clipboard, where the terminal allows that, and gives
// the mouse back to the terminal for as long as frames do so.
func (c Canvas) Offer(text string) { c.frame.offer = text }

// Bell says whether cues may ring a terminal's bell.
func (c Canvas) Bell(on bool) { c.frame.bell = on }

// Listener picks out each frame's new cues. Its zero value has heard none.
type Listener struct{ heard []Cue }

// Hear returns the cues that the frame before did not have, and whether they ring the bell.
func (l *Listener) Hear(f *Frame) (fresh []Cue, ring bool) {
	for _, cue := range f.cues {
		if !slices.Contains(l.heard, cue) && (f.look.Browser || cue.Sound.rings()) {
			fresh, ring = append(fresh, cue), ring || f.bell && cue.Sound.rings()
		}
	}
	l.heard = append(l.heard[:0], f.cues...)
	return fresh, ring
}
