package battle

import (
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	battles "gemfall/arcade/internal/cabinet/battle"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/battle"
)

var ladder = battles.Duel().Match.Ladder

// faces are the portraits of the ladder's opponents, down to the collar.
func faces() (posters []tui.Poster) {
	const height = 12
	for _, opponent := range ladder {
		id := strings.ToLower(opponent.Name)
		face := portraits[id][:height]
		posters = append(
			posters,
			tui.Poster{Pictures: picturesOf(id), Pixels: face, Palette: palette, ASCII: face.ascii()},
		)
	}
	return posters
}

// portraitOf returns the id of a seat's picture. Each opponent on the ladder has its own.
func portraitOf(stage *tui.Stage, view *battle.View, seat engine.Seat) string {
	if opponent, ok := opponentAt(stage, seat); ok && view.Stage == 0 {
		return strings.ToLower(opponent.Name)
	}
	return view.Fighters[seat].ID
}

func opponentAt(stage *tui.Stage, seat engine.Seat) (cabinet.Opponent, bool) {
	name, bot := strings.CutSuffix(stage.Players[seat], cabinet.BotMark)
	if i := slices.IndexFunc(ladder, func(o cabinet.Opponent) bool { return o.Name == name }); bot && i >= 0 {
		return ladder[i], true
	}
	return cabinet.Opponent{}, false
}
