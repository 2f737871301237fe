package gems

import (
	"fmt"
	"sync"

	"gemfall/arcade/internal/tui/gems/art"
	"gemfall/engine"
	"gemfall/engine/match3"
)

// Demo is a move on a small board that shows what a piece does. The real rules play it.
type Demo struct {
	Before, After match3.Grid
	Move          string
	Events        []engine.Event
}

var demos = func() (all [match3.KindCount]func() (Demo, error)) {
	for kind := range all {
		all[kind] = sync.OnceValues(func() (Demo, error) { return playDemo(match3.Kind(kind)) })
	}
	return all
}()

// NewDemo returns the demo of a kind of piece. All players share it, so it must not be changed.
func NewDemo(kind match3.Kind) (Demo, error) { return demos[kind]() }

func playDemo(kind match3.Kind) (Demo, error) {
	script := art.Of(kind).Demo
	grid, err := match3.ParseGrid(script.Board)
	if err != nil {
		return Demo{}, fmt.Errorf("the demo of %s: %w", kind, err)
	}
	move, err := match3.ParseMove(script.Move)
	if err != nil {
		return Demo{}, fmt.Errorf("the demo of %s: %w", kind, err)
	}
	options := match3.Options{Version: match3.Version, Colours: int(match3.Orange), Seekers: kind == match3.Seeker}
	start, err := match3.Restore(grid, options, engine.Seed{})
	if err != nil {
		return Demo{}, fmt.Errorf("the demo of %s: %w", kind, err)
	}
	// Luck would muddle the lesson, so it takes the new gems that set the least off.
	const tries = 40
	demo := Demo{Before: grid, Move: script.Move}
	for seed := range uint64(tries) {
		var log match3.Log
		board := *start
		board.Reseed(engine.SeedOf(seed))
		sum := board.Play(move, &log)
		if sum.Steps > 0 && !endsInShuffle(log) && (demo.Events == nil || len(log) < len(demo.Events)) {
			demo.After, demo.Events = board.Grid(), log
		}
	}
	if demo.Events == nil {
		return Demo{}, fmt.Errorf("the demo of %s clears nothing, or leaves no move", kind)
	}
	return demo, nil
}

func endsInShuffle(log match3.Log) bool {
	_, shuffled := log[len(log)-1].(match3.Shuffled)
	return shuffled
}
