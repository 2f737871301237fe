package versus

import (
	"slices"
	"testing"

	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/engine"
)

func TestEverythingFitsEveryWindowWithoutOverlap(t *testing.T) {
	for w := tui.MinWidth; w <= term.MaxWidth; w++ {
		for h := tui.MinHeight - 2; h <= term.MaxHeight-2; h++ {
			for seats := 2; seats <= engine.MaxSeats; seats++ {
				area := term.Rect{W: w, H: h}
				if l := forPlayer(area, seats); !fits(area, seats, l, false) || l.slots[0].size == gems.Tiny {
					t.Fatalf("a player of %d in %d×%d: %+v", seats, w, h, l)
				}
				for _, fallen := range []bool{false, seats < engine.MaxSeats} {
					if l := forWatcher(area, seats, fallen); !fits(area, seats, l, fallen) {
						t.Fatalf("a watcher of %d in %d×%d, with fallen %t: %+v", seats, w, h, fallen, l)
					}
				}
			}
		}
	}
}

func fits(area term.Rect, seats int, l layout, fallen bool) bool {
	boxes, ok := []term.Rect{l.clock}, true
	for _, s := range l.slots[:seats] {
		boxes = append(boxes, s.Rect)
		if s.form == paneled {
			boxes = append(boxes, s.panel)
		}
	}
	if fallen {
		boxes = append(boxes, l.fallen)
	}
	for i, a := range boxes {
		ok = ok && a.W > 0 && a.H > 0 && area.Contains(a.X, a.Y) && area.Contains(a.X+a.W-1, a.Y+a.H-1)
		for _, b := range boxes[:i] {
			ok = ok && (a.X >= b.X+b.W || b.X >= a.X+a.W || a.Y >= b.Y+b.H || b.Y >= a.Y+a.H)
		}
	}
	return ok
}

func TestOpponentsAreLiveAt80x24AndMetersOnAPhone(t *testing.T) {
	for seats := 2; seats <= engine.MaxSeats; seats++ {
		usual := forPlayer(term.Rect{W: 80, H: 22}, seats).slots
		if last := usual[seats-1]; usual[0].size != gems.Medium || last.size != gems.Tiny || last.form == strip {
			t.Errorf("%d seats at 80×24: %+v", seats, usual)
		}
		if phone := forPlayer(term.Rect{W: 40, H: 18}, seats).slots; phone[seats-1].form != strip {
			t.Errorf("%d seats at 40×20: %+v", seats, phone)
		}
	}
}

func TestAWatcherOnAPhoneSeesEveryBoard(t *testing.T) {
	for seats := 2; seats <= engine.MaxSeats; seats++ {
		l := forWatcher(term.Rect{W: 40, H: 18}, seats, false)
		for _, s := range l.slots[:seats] {
			if s.form == strip || s.W < 16 || s.H < 9 {
				t.Errorf("%d seats: %+v", seats, s)
			}
		}
	}
}

func TestAWatchersBoardsUseTheWindow(t *testing.T) {
	const tiny, medium, roomy, large = gems.Tiny, gems.Medium, gems.Roomy, gems.Large
	for _, c := range []struct {
		w, h int
		want []gems.Size
	}{
		{80, 24, []gems.Size{medium, medium}},
		{80, 24, []gems.Size{medium, tiny, tiny}},
		{80, 24, []gems.Size{medium, tiny, tiny, tiny}},
		{120, 35, []gems.Size{roomy, roomy}},
		{120, 35, []gems.Size{medium, medium, medium}},
		{120, 35, []gems.Size{medium, medium, medium, medium}},
		{200, 55, []gems.Size{large, large}},
		{200, 55, []gems.Size{roomy, roomy, roomy, roomy}},
	} {
		for _, fallen := range []bool{false, len(c.want) < engine.MaxSeats} {
			var got []gems.Size
			l := forWatcher(term.Rect{W: c.w, H: c.h - 2}, len(c.want), fallen)
			for _, s := range l.slots[:len(c.want)] {
				got = append(got, s.size)
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("%d×%d, with fallen %t: got sizes %v, want %v", c.w, c.h, fallen, got, c.want)
			}
		}
	}
}

func TestImagesFitEveryWindowWithoutOverlap(t *testing.T) {
	for _, look := range []term.Look{screentest.Phone, {Cell: term.CellSize{W: 10, H: 20}}} {
		for w := tui.MinWidth; w <= term.MaxWidth; w += 3 {
			for h := tui.MinHeight - 2; h <= term.MaxHeight-2; h++ {
				for seats := 2; seats <= engine.MaxSeats; seats++ {
					area, fallen := term.Rect{W: w, H: h}, seats < engine.MaxSeats
					if l := imagesForPlayer(
						look,
						area,
						seats,
					); !fits(area, seats, l, false) ||
						l.slots[0].form != tight {
						t.Fatalf("a player of %d in %d×%d: %+v", seats, w, h, l)
					}
					if l := imagesForWatcher(look, area, seats, fallen); !fits(area, seats, l, fallen) {
						t.Fatalf("a watcher of %d in %d×%d: %+v", seats, w, h, l)
					}
				}
			}
		}
	}
}

func TestOnAPhoneYourBoardTakesTheWidthUnderTheOthers(t *testing.T) {
	area := term.Rect{W: screentest.PhoneWidth, H: screentest.PhoneHeight - 2}
	for seats := 2; seats <= engine.MaxSeats; seats++ {
		slots := imagesForPlayer(screentest.Phone, area, seats).slots
		if own, last := slots[0], slots[seats-1]; own.W != area.W || last.form != bare || last.Y >= own.Y {
			t.Errorf("%d seats: %+v", seats, slots)
		}
	}
}
