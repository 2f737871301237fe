package stack

import (
	"gemfall/arcade/internal/screen/stack/tiles"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/stack"
)

var help = words.Join("\n",
	"Take free tiles from the pile into your tray. Three of a kind vanish. Clear the pile to win; fill all "+
		"seven slots and you lose. Every deal can be won without props.",
	"Dig where the numbers are high: a deep heap left to the end offers only one tile at a time.",
	"# Keys",
	"arrows, hjkl\thop between free tiles",
	"space, enter\ttake the tile (or click it)",
	"t\tpoint out a triple among free tiles",
	"1, 2, 3\tuse Hold, Undo or Shuffle; u is also Undo",
	"Where a tile has no room for its picture, the sign beside that picture stands for it.",
	"# Touch",
	"Tap a bright tile to take it, and a prop to use it.",
	"# Props, once a game each",
	"Hold\tsets three tray tiles aside, to take again later",
	"Undo\ttakes back the pick that you just made",
	"Shuffle\tmoves the faces so that the pile can be won, unless six unlike tiles wait",
	"# Score",
	"A triple is worth 100. A win adds 300 for each prop that you kept and 5 for each second left of the "+
		"bonus clock, which starts at your first move. No props earns three stars, and one prop two.",
	"The first clear of each level, and of each day's pile, wins a star for your region.",
)

func helpFigures(look term.Look) (figures []tui.Figure) {
	size := tiles.Medium
	sample := func(name, means words.Text, chosen int, pile ...tiles.Placed) tui.Figure {
		draw := func(c term.Canvas) {
			if look.Images() {
				tiles.Pile(pile).Exhibit(c, pile[len(pile)-1].At, chosen)
			} else {
				tiles.Pile(pile).Draw(c, size, chosen)
			}
		}
		return tui.Figure{Name: name, Means: means, W: size.W + 3, H: size.H, Draw: draw}
	}
	heart := stack.Tile{ID: 1, Kind: 1, Free: true}
	deep := tiles.Placed{Tile: heart, Under: 3}
	// A view of a heart that lies across half of a star.
	overlap := tiles.Place(stack.View{Size: 2, Pile: []stack.Tile{{Kind: 2}, {ID: 1, X: 1, Kind: 1, Free: true}}})
	if look.HasKeys() {
		figures = append(figures, sample("Cursor", "The tile that Space takes.", heart.ID, tiles.Placed{Tile: heart}))
	}
	if !look.Spoken {
		figures = append(figures,
			sample("Free tile", "Can be taken. This one has 3 layers under it.", noTile, deep),
			sample("Covered tile", "Grey until all that lies on it has gone.", noTile, overlap...))
	}
	for kind := 1; kind < len(tiles.Faces); kind++ {
		draw := func(c term.Canvas) { drawFace(c, kind) }
		figures = append(figures, tui.Figure{Name: tiles.Faces[kind].Name, W: size.W, H: size.H, Draw: draw})
	}
	return figures
}

// drawFace pairs a picture of cells with the sign that stands for it on a small or covered tile.
func drawFace(c term.Canvas, kind int) {
	look, face := c.Look(), &tiles.Faces[kind]
	if look.Images() {
		c.Place(term.Sprite{Picture: tiles.Picture(kind, look), Box: look.Square(c.Area().Box())})
		return
	}
	tiles.Draw(c, kind)
	c.Set(c.W-1, 0, face.Symbol(look), term.Fg(face.Color))
}
