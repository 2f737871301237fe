package campaign

import (
	"bytes"
	"image"
	"testing"

	rules "gemfall/engine/campaign"
)

func TestEveryFaceHasItsOwnImageInEveryMood(t *testing.T) {
	owners := map[string]string{}
	for _, name := range append(rules.Faces(), "unknown") {
		for _, m := range []mood{calm, angry, beaten} {
			pixels := string(portrait{faceOf(name), m}.Drawing().Image(32, 32).(*image.RGBA).Pix)
			if other := owners[pixels]; other != "" {
				t.Errorf("%s in mood %d looks like %s", name, m, other)
			}
			owners[pixels] = name
		}
	}
}

func TestEveryLandscapeIsAnImageToItsCorners(t *testing.T) {
	for i, l := range append([]landscape{dawn, storm, embers, inferno}, landscapes...) {
		view := vista{&l, 42, 28, 14}.Drawing().Image(16, 16)
		for _, corner := range []image.Point{{0, 0}, {15, 0}, {0, 15}, {15, 15}} {
			if _, _, _, alpha := view.At(corner.X, corner.Y).RGBA(); alpha < 0xff00 {
				t.Errorf("landscape %d is clear at %v", i, corner)
			}
		}
		for _, p := range l.props {
			if len(bytes.Trim(p.Drawing().Image(16, 16).(*image.RGBA).Pix, "\x00")) == 0 {
				t.Errorf("landscape %d has a prop with no image", i)
			}
		}
	}
}
