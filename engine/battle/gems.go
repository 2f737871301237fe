package battle

import "gemfall/engine/match3"

// side is the number of cells along each edge of the board.
const side = 7

// What the board's six colours stand for. As text they are r, g, b, y, p and o.
const (
	AttackGem = match3.Red + iota
	waterGem
	fireGem
	windGem
	earthGem
	CoinGem
)

var boardOptions = match3.Options{Version: 1, Colours: 6, Prisms: true}

// Gem returns the colour of the gems that fill the element's rage.
func (e Element) Gem() match3.Colour { return waterGem + match3.Colour(e) }

// pick returns up to n cells, at random, that hold a gem of a colour.
func (c *combat) pick(n int, colour match3.Colour) []match3.Pos {
	return c.board.Pick(n, &c.rng, func(cell match3.Cell) bool { return cell.Colour == colour })
}

// pickPlain returns up to n cells, at random, that hold a plain gem of any colour but one.
func (c *combat) pickPlain(n int, except match3.Colour) []match3.Pos {
	return c.board.Pick(n, &c.rng, func(cell match3.Cell) bool { return cell.Plain() && cell.Colour != except })
}

// bestRow returns the cells of the row with most attack gems, the lowest of equals.
func (c *combat) bestRow() []match3.Pos {
	var counts [side]int
	for _, p := range c.pick(side*side, AttackGem) {
		counts[p.Row]++
	}
	best := 0
	for row, n := range counts {
		if n >= counts[best] {
			best = row
		}
	}
	cells := make([]match3.Pos, side)
	for col := range cells {
		cells[col] = match3.Pos{Row: best, Col: col}
	}
	return cells
}
