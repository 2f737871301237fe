//go:build browser

package arcade_test

import (
	"regexp"
	"strings"
	"testing"

	"gemfall/arcade/internal/door/browser/chromium"
)

func TestPageNewcomerPlaysASlowDuelAgainstSSH(t *testing.T) {
	s := serve(t)
	account := s.player("ada")
	code := account.expect("slow-duel", 0, `code +(\w{10})`)[1]
	ada := account.open("slow " + code)
	ada.await("All-rounder")
	ada.press("\r")
	ada.await("Now invite a friend")

	p := s.page(chromium.Desktop, "/slow/"+code)
	p.tap("Accept and play")
	p.tap("All-rounder")
	p.await("ada is here")
	turn := regexp.MustCompile(`Turn ([4-9]|\d\d)`)
	s.eventually("three turns, and the next to be Ada's", func() bool {
		mine := strings.Contains(ada.String(), "Your turn")
		switch {
		case mine && turn.MatchString(ada.String()):
			return true
		case mine:
			ada.trySwaps()
		case strings.Contains(p.String(), "Your turn"):
			p.trySwaps()
		}
		return false
	})

	p.visit("/play?screen=slow")
	p.await("Their turn")
	s.eventually("Ada's move", func() bool {
		ada.trySwaps()
		return strings.Contains(ada.String(), "moves next")
	})
	p.await("Your turn")
	p.Picture("slow-list")
	p.tap("● ada")
	p.await("Last turn of ada")
	p.Picture("slow-recap")
}
