package screen

import (
	"testing"

	"gemfall/arcade/internal/tui/tuitest"
)

func TestTheMapNamesGemsByShape(t *testing.T) {
	tuitest.Run(t, builtIn(t), func(t *testing.T, a *tuitest.Arcade) {
		a.Visit(veteran(t, a, "ada", 2), 80, 24, "campaign").Shows("Collect 16 hearts and 16 triangles")
	})
}
