package screen

import (
	"testing"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine"
)

func TestEverythingFitsEveryWindowWithoutOverlap(t *testing.T) {
	for w := tui.MinWidth; w <= term.MaxWidth; w++ {
		for h := tui.MinHeight - 2; h <= term.MaxHeight-2; h++ {
			for seats := 2; seats <= engine.MaxSeats; seats++ {
				checkLayout(t, term.Rect{W: w, H: h}, seats, false)
				checkLayout(t, term.Rect{W: w, H: h}, seats, true)
			}
		}
	}
}

func checkLayout(t *testing.T, area term.Rect, seats int, watching bool) {
	l := arrange(area, seats, watching)
	boxes := []term.Rect{l.clock}
	for _, s := range l.slots[:seats] {
		boxes = append(boxes, s.Rect)
	}
	ok := watching || l.slots[0].size > gems.Tiny
	for i, a := range boxes {
		ok = ok && a.W > 0 && a.H > 0 && area.Contains(a.X, a.Y) && area.Contains(a.X+a.W-1, a.Y+a.H-1)
		for _, b := range boxes[:i] {
			ok = ok && (a.X >= b.X+b.W || b.X >= a.X+a.W || a.Y >= b.Y+b.H || b.Y >= a.Y+a.H)
		}
	}
	if !ok {
		t.Fatalf("%d seats in %d×%d, watching %t: %+v", seats, area.W, area.H, watching, l)
	}
}

func TestOpponentsAreLiveAt80x24AndMetersOnAPhone(t *testing.T) {
	for seats := 2; seats <= engine.MaxSeats; seats++ {
		usual := arrange(term.Rect{W: 80, H: 22}, seats, false).slots
		if last := usual[seats-1]; usual[0].size != gems.Medium || last.size != gems.Tiny || last.form == strip {
			t.Errorf("%d seats at 80×24: %+v", seats, usual)
		}
		if phone := arrange(term.Rect{W: 40, H: 18}, seats, false).slots; phone[seats-1].form != strip {
			t.Errorf("%d seats at 40×20: %+v", seats, phone)
		}
	}
}

func TestAWatcherOnAPhoneSeesEveryBoard(t *testing.T) {
	for seats := 2; seats <= engine.MaxSeats; seats++ {
		l := arrange(term.Rect{W: 40, H: 18}, seats, true)
		for _, s := range l.slots[:seats] {
			if s.form == strip || s.W < 16 || s.H < 9 {
				t.Errorf("%d seats: %+v", seats, s)
			}
		}
	}
}

func TestAWatcherWithRoomSeesFourFullBoards(t *testing.T) {
	for _, s := range arrange(term.Rect{W: 160, H: 48}, 4, true).slots {
		if s.size != gems.Medium {
			t.Errorf("got %+v", s)
		}
	}
}
