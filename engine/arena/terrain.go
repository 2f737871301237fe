package arena

// What the characters in the rows of a [Map] or a [View] stand for.
const (
	Floor = '.'
	Solid = '#'
	Crate = '+' // a breakable block

	// Items appear in views only.
	Shoes       = 's'
	ExtraBubble = 'b'
	Potion      = 'p'
)

// itemKinds gives the order of every array that has an entry for each item.
var itemKinds = [...]byte{Shoes, ExtraBubble, Potion}

// terrain is the part of the field that does not move.
type terrain struct {
	solid, crates area
	// items includes those still hidden under crates.
	items [len(itemKinds)]area
}

func readTerrain(rows [Size]string) terrain {
	var t terrain
	for y, row := range rows {
		for x := range len(row) {
			switch here := only(Cell{x, y}); row[x] {
			case Solid:
				t.solid = t.solid.or(here)
			case Crate:
				t.crates = t.crates.or(here)
			case Shoes:
				t.items[0] = t.items[0].or(here)
			case ExtraBubble:
				t.items[1] = t.items[1].or(here)
			case Potion:
				t.items[2] = t.items[2].or(here)
			}
		}
	}
	return t
}

// rows draws the terrain as players see it, with crates covering their items.
func (t *terrain) rows() (rows [Size]string) {
	var text [Size * Size]byte
	paint := func(where area, char byte) {
		for c := range where.cells() {
			text[c.Y*Size+c.X] = char
		}
	}
	paint(everywhere, Floor)
	for kind, where := range t.items {
		paint(where, itemKinds[kind])
	}
	paint(t.crates, Crate)
	paint(t.solid, Solid)
	all := string(text[:])
	for y := range rows {
		rows[y] = all[y*Size : (y+1)*Size]
	}
	return rows
}

func (t *terrain) floor() area { return everywhere.without(t.solid).without(t.crates) }

// cross returns the cells that a burst covers. Each arm stops before a solid
// block, and on the first crate.
func (t *terrain) cross(from Cell, reach int) area {
	water := only(from)
	for _, d := range directions {
		c := from
		for range reach {
			c = c.next(d)
			here := only(c).without(t.solid)
			water = water.or(here)
			if here.without(t.crates).empty() {
				break
			}
		}
	}
	return water
}

// strip clears cells of crates and of the items that lay in the open.
func (t *terrain) strip(cells area) {
	for kind := range t.items {
		t.items[kind] = t.items[kind].without(cells.without(t.crates))
	}
	t.crates = t.crates.without(cells)
}
