package screentest

import (
	"fmt"
	"slices"

	"gemfall/arcade/internal/term"
)

// Phone is the look of a touch screen, but for its wire format: the emulator is sent plain escape codes.
var Phone = term.Look{Depth: term.TrueColor, Touch: true, Cell: term.CellSize{W: 20, H: 44}}

// The cells of a phone of 390×664 pixels.
const (
	PhoneWidth  = 42
	PhoneHeight = 30
)

// Frame draws the screen once more, and lists the text that cannot be read whole.
func (v *Visit) Frame() (frame *term.Frame, lostText []string) {
	frame = &term.Frame{OnLostText: func(why, text string) {
		lostText = append(lostText, fmt.Sprintf("%s: %q", why, text))
	}}
	v.wanted <- frame
	v.Press("\x1b[2;2R") // an answer about widths, which changes nothing and so only brings a frame
	return frame, slices.Compact(lostText)
}
