package battle

import (
	"image"
	"testing"
	"time"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/battle"
)

func TestSignsKeepApartOnAPhone(t *testing.T) {
	c := new(
		term.Frame,
	).Begin(
		tui.MinWidth,
		tui.MinHeight-2-stripHeight(tui.MinWidth),
		term.Look{},
		time.Time{},
		tui.Plain,
	)
	sign := func(stage int) image.Rectangle {
		r := newTerrain(c, battle.StageAt(stage).Chapter.ID).sign(stage)
		return image.Rect(r.X, r.Y, r.X+r.W, r.Y+r.H)
	}
	for stage := 1; stage <= battle.Stages; stage++ {
		own := sign(stage)
		widened := image.Rect(own.Min.X-1, own.Min.Y, own.Max.X+1, own.Max.Y)
		marker := image.Rect(own.Min.X+1, own.Min.Y-1, own.Max.X-1, own.Min.Y)
		for i := range battle.StagesPerChapter {
			other := battle.FirstOfChapter(stage) + i
			if other != stage && (widened.Overlaps(sign(other)) || marker.Overlaps(sign(other))) {
				t.Errorf("stage %d or its marker runs into stage %d", stage, other)
			}
		}
	}
}
