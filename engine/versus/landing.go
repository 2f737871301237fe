package versus

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// land drops the volleys that are due on the player's board.
func (p *player) land(now engine.Millis) []engine.Event {
	stones := 0
	for len(p.incoming) > 0 && p.incoming[0].LandsAt <= now {
		stones += p.incoming[0].Stones
		p.incoming = p.incoming[1:]
	}
	if stones == 0 {
		return nil
	}
	var story match3.Log
	cells := landingCells(p.board.Grid(), stones, &p.rng)
	p.stuck = p.board.Plant(cells, match3.Stone, &story).DeadEnd || p.stuck
	p.hint = ""
	return []engine.Event{Landed{Seat: p.seat, Stones: len(cells), Story: story}}
}

// landingCells deals stones to the columns in a random order, each onto its
// lowest plain gem. They pile up from the floor, where a glance measures them,
// and spare the specials that can dig a player out.
func landingCells(grid match3.Grid, stones int, rng *engine.Rand) (cells []match3.Pos) {
	var columns [Side][]match3.Pos
	for col := range columns {
		for row := Side - 1; row >= 0; row-- {
			if grid[row][col].Plain() {
				columns[col] = append(columns[col], match3.Pos{Row: row, Col: col})
			}
		}
	}
	rng.Shuffle(Side, func(i, j int) { columns[i], columns[j] = columns[j], columns[i] })
	for height := range Side {
		for _, column := range columns {
			if height < len(column) && len(cells) < stones {
				cells = append(cells, column[height])
			}
		}
	}
	return cells
}
