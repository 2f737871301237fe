package battle

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui/sketch"
)

var drawings = sketch.Read(
	artText("drawings/people.txt"),
	artText("drawings/props.txt"),
	artText(
		"drawings/wood.txt",
	),
	artText("drawings/coast.txt"),
	artText("drawings/mines.txt"),
	artText("drawings/citadel.txt"),
)

// drawn is a portrait or a prop as a [term.Picture], mixed with a colour by a percentage.
type drawn struct {
	name    string
	shade   term.Color
	percent int
}

func (d drawn) Drawing() vector.Drawing {
	return drawings.Drawing(d.name, term.White).Tinted(uint32(d.shade), d.percent)
}

func picturesOf(names ...string) (pictures []term.Picture) {
	for _, name := range names {
		pictures = append(pictures, drawn{name: name})
	}
	return pictures
}
