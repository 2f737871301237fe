//go:build browser

package arcade_test

import (
	"strings"
	"testing"

	"gemfall/arcade/internal/door/browser/chromium"
)

func TestPageRaidsBesideSSH(t *testing.T) {
	s := serve(t)
	ada := s.player("ada").open("raid")
	ada.await("Be the first")
	p := s.page(chromium.Desktop, "/play?screen=raid")
	p.tap("Attack!")
	p.await("Raid, try 1")
	s.eventually("the end of the try", func() bool {
		p.trySwaps()
		return strings.Contains(p.String(), "Back to the raid")
	})
	damage := s.dial("").expect("top raid", 0, `1 +player\d* +(\d+)`)[1]
	ada.await(`1 player\d* +[\d,]*` + damage[max(len(damage)-3, 0):])
	p.tap("Back to the raid")
	p.await("Choose a name")
	p.tap("done")
	p.await("2 tries left today")
	p.Picture("raid")
}

// someSwaps are keys that, typed again and again, try every swap of a board of 7 or 8 columns.
// One that makes no line costs nothing.
var someSwaps = strings.Repeat("dsl", 8) + "j"

func (p page) trySwaps() {
	p.Type(someSwaps)
	p.Settle()
}

func (t *terminal) trySwaps() { t.press(someSwaps) }
