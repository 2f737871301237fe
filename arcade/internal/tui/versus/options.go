package versus

import (
	"gemfall/arcade/internal/hall"
	"gemfall/engine/versus"
)

// options lists the kinds of match that a host chooses from.
func options() []hall.Option {
	return []hall.Option{
		{Name: "Standard", Config: versus.Standard()},
		{Name: "Sprint", Config: versus.Config{Seconds: 60, Frenzy: 60, Colours: 6}},
		{Name: "Avalanche", Config: versus.Config{Seconds: 120, Frenzy: 30, Colours: 5}},
		{Name: "Marathon", Config: versus.Config{Seconds: 300, Frenzy: 60, Colours: 6}},
	}
}
