package campaign

import (
	"bytes"
	_ "embed" // for the built-in levels
	"slices"
)

//go:embed levels.xml
var builtIn []byte

// Levels returns the built-in campaign. Each call reads it afresh.
func Levels() ([]Level, error) { return Load(bytes.NewReader(builtIn)) }

// World is a run of levels with a look and an idea of its own.
type World struct{ Name string }

// levelsPerWorld places the levels that name no world.
const levelsPerWorld = 10

var worlds = []World{
	{"Sunny Meadow"},
	{"Amber Canyon"},
	{"Frozen Lake"},
	{"Sunken Temple"},
	{"Tangled Forest"},
	{"Starlit Peak"},
	{"Clockwork Mill"},
	{"Silk Bazaar"},
	{"Ember Forge"},
	{"Hollow Keep"},
	{"Coral Reef"},
	{"Prism Spire"},
}

// Phrases lists the English of this package that players see, but for that of levels, for translators.
func Phrases() []string {
	phrases := []string{errShuffleUsed.Error(), errMoveWaiting.Error(), errCannotShuffle.Error()}
	for _, world := range worlds {
		phrases = append(phrases, world.Name)
	}
	return phrases
}

// Worlds lists the worlds in order, so that a level's is at [Level.World] - 1.
func Worlds() []World { return slices.Clone(worlds) }
