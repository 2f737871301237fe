package campaign

import (
	"testing"

	"gemfall/arcade/internal/screen/screentest"
)

func TestTheMapNamesGemsByShape(t *testing.T) {
	screentest.Run(t, builtIn(t), func(t *testing.T, a *screentest.Arcade) {
		a.Visit(veteran(t, a, "ada", 2), 80, 24, "campaign").Shows("Collect 16 hearts. Collect 16 triangles")
	})
}
