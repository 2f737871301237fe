package match3

// Events carry only what changed, so whoever shows them keeps a grid and applies each in turn.

// Apply implements [Event].
func (e Swapped) Apply(g Grid) {
	from, to := g.At(e.Move.From), g.At(e.Move.To)
	g.putPiece(e.Move.From, to)
	g.putPiece(e.Move.To, from)
}

// Apply implements [Event].
func (Bounced) Apply(Grid) {}

// Apply implements [Event].
func (e Cleared) Apply(g Grid) {
	for _, gem := range e.Gems {
		g.putPiece(gem.Pos, Cell{})
	}
	for _, hit := range e.Hits {
		hit.apply(g)
	}
	g.putAll(e.Made)
}

func (h Hit) apply(g Grid) {
	switch cell := &g[h.Pos.Row][h.Pos.Col]; {
	case h.Kind == Ice:
		cell.Ice = uint8(h.Left)
	case h.Kind == Chain:
		cell.Chained = false
	case h.Kind == Carpet:
		cell.Carpet = true
	case h.Kind == Generator: // it is set going, and stays as it is
	case h.Left > 0:
		cell.Layers = uint8(h.Left)
	default:
		g.putPiece(h.Pos, Cell{})
	}
}

// Apply implements [Event].
func (e Fell) Apply(g Grid) {
	for _, fall := range e.Falls {
		if start := fall.Path[0]; start.within(g.Rows(), g.Cols()) {
			g.putPiece(start, Cell{})
		}
		g.putPiece(fall.Path[len(fall.Path)-1], fall.Cell)
	}
}

// Apply implements [Event].
func (e Changed) Apply(g Grid) { g.putAll(e.Cells) }

// Apply implements [Event].
func (e Spread) Apply(g Grid) { g[e.To.Row][e.To.Col] = e.Cell }

// Apply implements [Event].
func (e Moved) Apply(g Grid) {
	for _, fall := range e.Falls {
		g.putPiece(fall.Path[1], fall.Cell)
	}
}

// Apply implements [Event].
func (e Escaped) Apply(g Grid) {
	for _, gone := range e.Cells {
		g.putPiece(gone.Pos, gone.Cell.With(Gem, 0))
	}
}

// Apply implements [Event].
func (e Ticked) Apply(g Grid) { g.putAll(e.Cells) }

// Apply implements [Event].
func (e Generated) Apply(g Grid) { g[e.To.Row][e.To.Col] = e.Cell }

// Apply implements [Event].
func (e Shuffled) Apply(g Grid) { g.CopyFrom(e.Grid) }

// putPiece leaves what lies under and over the piece as it is.
func (g Grid) putPiece(p Pos, piece Cell) {
	cell := &g[p.Row][p.Col]
	cell.Kind, cell.Colour, cell.Layers, cell.Gives = piece.Kind, piece.Colour, piece.Layers, piece.Gives
}

func (g Grid) putAll(cells []Placed) {
	for _, placed := range cells {
		g[placed.Pos.Row][placed.Pos.Col] = placed.Cell
	}
}
