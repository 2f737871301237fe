package arena

import "gemfall/engine"

// hazard is an area that is deadly from one time until another.
type hazard struct {
	cells       area
	from, until engine.Millis
}

// forecast is a bot's picture of what will happen if nobody drops another bubble.
type forecast struct {
	open       area // what can be stepped into
	threatened area // what is deadly at any time
	hazards    []hazard
}

// predict replaces the forecast, and reuses its memory. A bot that overlooks
// chains expects each bubble to last its whole fuse.
func (f *forecast) predict(t *terrain, certain []hazard, bubbles []Bubble, chains bool) {
	f.open = t.floor().without(cellsOf(bubbles))
	f.hazards = append(f.hazards[:0], certain...)
	for _, b := range bubbles {
		f.hazards = append(f.hazards, hazard{t.cross(b.Cell, b.Reach), b.Bursts, b.Bursts + WaterTime})
	}
	if chains {
		hasten(f.hazards[len(certain):], bubbles)
	}
	f.threatened = area{}
	for _, h := range f.hazards {
		f.threatened = f.threatened.or(h.cells)
	}
}

// hasten brings each bubble's burst forward to that of the first to reach it.
func hasten(bursts []hazard, bubbles []Bubble) {
	for again := true; again; {
		again = false
		for i, b := range bubbles {
			here := only(b.Cell)
			for _, other := range bursts {
				if other.from < bursts[i].from && other.cells.meets(here) {
					bursts[i].from, bursts[i].until, again = other.from, other.until, true
				}
			}
		}
	}
}

// ways returns the cells, of from and those beside it, to be in at the time
// start so as to outlive the forecast, for someone who needs pace for each step
// and wants to be clear of each hazard by margin.
//
// It works backwards from when all is dry: a cell is good for one step's time
// if it is safe then, and is or lies beside a cell that is good for the next.
func (f *forecast) ways(from Cell, start, pace, margin engine.Millis) area {
	good := everywhere
	for at := start + (Fuse+WaterTime)/pace*pace; at >= start && len(f.hazards) > 0; at -= pace {
		good = good.or(good.and(f.open).grown())
		for i := range f.hazards {
			if h := &f.hazards[i]; h.from-margin <= at+pace && h.until > at {
				good = good.without(h.cells)
			}
		}
	}
	here := only(from)
	return here.grown().and(f.open).or(here).and(good)
}
