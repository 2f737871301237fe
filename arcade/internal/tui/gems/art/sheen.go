package art

import "gemfall/arcade/internal/term"

// Sheen is how the light falls on gems. It changes no hue.
type Sheen uint8

// The sheens.
const (
	Usual Sheen = iota
	Pastel
	Glowing
	Backlit
	Flat
)

func (s Sheen) apply(t Tone) Tone {
	switch s {
	case Pastel:
		t.Base, t.Dark = onPalette(t.Base.Mix(t.Light, 60)), t.Base
	case Glowing:
		t.Light, t.Dark = onPalette(t.Light.Mix(cream, 50)), t.Base
	case Backlit:
		t.Light, t.Dark = t.Dark, t.Light
	case Flat:
		t.Light, t.Dark = t.Base, t.Base
	}
	return t
}

// onPalette returns the nearest colour of the 256-colour palette's cube.
func onPalette(c term.Color) (nearest term.Color) {
	for shift := 0; shift < 24; shift += 8 {
		if channel := c >> shift & 0xff; channel >= 0x30 {
			nearest |= (0x5f + (max(channel, 0x4b)-0x4b)/40*40) << shift
		}
	}
	return nearest
}
