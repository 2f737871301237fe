//go:build browser

package arcade_test

import (
	"strings"
	"testing"

	"gemfall/arcade/internal/door/browser/chromium"
)

func TestPagePlaysCoopWithSSH(t *testing.T) {
	s := serve(t)
	player := s.player("ada")
	ada := player.open("coop")
	ada.await("Play with friends")
	ada.press("\r")
	p := s.page(chromium.Phone, "/join/"+ada.await(`join (\w{8})`)[1])
	p.tap("I am ready")
	ada.press("r")
	p.await("ada's turn")
	// The browser does all the finding: it points on ada's turns, and she plays that.
	s.eventually("the level to be won", func() bool {
		p.swap()
		if strings.Contains(p.String(), "You are pointing") {
			p.Picture("pointing")
			ada.press("g")
		}
		return strings.Contains(p.String(), "Next level")
	})
	p.Picture("won")
	ada.await("Next level")
	player.expect("top coop:1", 0, `ada \+ player`)
}
