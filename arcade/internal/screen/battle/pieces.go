package battle

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine/battle"
	"gemfall/engine/match3"
)

// pieces opens the help with all that a battle's board can hold.
func pieces(term.Look) []tui.Figure {
	piece := func(name, means words.Text, kind match3.Kind, colour match3.Colour) tui.Figure {
		return gemTheme.Piece(name.String(), means, match3.Cell{Kind: kind, Colour: colour})
	}
	return []tui.Figure{
		piece("skull", "each hits for your attack", match3.Gem, battle.AttackGem),
		piece("coin", "pays; in Quest coins buy skills", match3.Gem, battle.CoinGem),
		piece("water", "rage to heal and drain", match3.Gem, battle.Water.Gem()),
		piece("fire", "rage to hit hard", match3.Gem, battle.Fire.Gem()),
		piece("wind", "rage to work the board", match3.Gem, battle.Wind.Gem()),
		piece("earth", "rage to shield", match3.Gem, battle.Earth.Gem()),
		piece("row stripe", "from four; takes its row", match3.RowStripe, battle.Fire.Gem()),
		piece("column stripe", "from four; takes its column", match3.ColumnStripe, battle.Water.Gem()),
		piece("prism", "from five; is any colour", match3.Prism, match3.NoColour),
		gemTheme.CursorFigure(),
	}
}
