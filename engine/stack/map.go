package stack

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// TraySize is how many tiles fill the tray.
	TraySize = 7
	// MaxKinds is the most faces on one map. Kinds count from 1.
	MaxKinds = 15

	triple   = 3
	maxTiles = 504
	maxSide  = 1_000_000
	// maxAcross bounds a map's sides in tiles, and so the area that a screen scrolls over.
	maxAcross  = 1000
	maxNameLen = 64
	// The tray must hold a pair before any triple, and has lost at seven.
	minPressure, maxPressure = 2, TraySize - 1
)

// Map is the shape of a pile and how to deal it. It is the config of a game.
type Map struct {
	Name string `json:"name"`
	// Width, Height and Size, the side of a tile, share one unit with every [Spot].
	Width  int `json:"width"`
	Height int `json:"height"`
	Size   int `json:"size"`
	// Kinds is how many different faces are dealt.
	Kinds int `json:"kinds"`
	// Pressure is the most tiles, from 2 to 6, that the winning order of a deal
	// leaves waiting in the tray.
	Pressure int `json:"pressure"`
	// Tiles lie in this order, each on top of those before it.
	Tiles []Spot `json:"tiles"`
	// Triples says how many triples there are of each kind, from kind 1. Without
	// it the kinds share the tiles evenly.
	Triples []int `json:"triples,omitempty"`
	// Daily marks a map that [Daily] made. It changes no rule.
	Daily bool `json:"daily,omitempty"`
}

// Spot is the centre of a tile.
type Spot struct {
	X int `json:"x"`
	Y int `json:"y"`
	// Kind is 0 throughout a map that is dealt afresh. Otherwise it is the map's
	// own pattern, and only the face that stands for each kind varies. A map
	// with [Map.Triples] may pin some tiles to a kind and leave the rest to the deal.
	Kind int `json:"kind,omitempty"`
}

func (m Map) hasPattern() bool { return m.Triples == nil && m.Tiles[0].Kind != 0 }

func (m Map) validate() error {
	if err := m.validateShape(); err != nil {
		return err
	}
	switch most := min(MaxKinds, len(m.Tiles)/triple); {
	case utf8.RuneCountInString(m.Name) > maxNameLen || strings.ContainsFunc(m.Name, unprintable):
		return fmt.Errorf("a map's name is at most %d printable characters, not %.70q", maxNameLen, m.Name)
	case m.Kinds < 1 || m.Kinds > most:
		return fmt.Errorf("%d tiles take 1 to %d kinds, not %d", len(m.Tiles), most, m.Kinds)
	case m.Pressure < minPressure || m.Pressure > maxPressure:
		return fmt.Errorf("pressure is %d to %d, not %d", minPressure, maxPressure, m.Pressure)
	case m.Triples != nil:
		return m.validateTriples()
	}
	return m.validatePattern()
}

func unprintable(r rune) bool { return !unicode.IsGraphic(r) }

func (m Map) validateShape() error {
	switch n := len(m.Tiles); {
	case min(m.Width, m.Height, m.Size) < 1 || max(m.Width, m.Height, m.Size) > maxSide:
		return fmt.Errorf("the map is %d by %d with tiles of size %d, but each must be from 1 to %d",
			m.Width, m.Height, m.Size, maxSide)
	case max(m.Width, m.Height) > maxAcross*m.Size:
		return fmt.Errorf("the map is %d by %d with tiles of size %d, which is over %d tiles across",
			m.Width, m.Height, m.Size, maxAcross)
	case n == 0:
		return errors.New("the map has no tiles")
	case n > maxTiles:
		return fmt.Errorf("the map has %d tiles, and the most is %d", n, maxTiles)
	case n%triple != 0:
		return fmt.Errorf("the tile count, %d, does not divide by three: add %d or remove %d",
			n, triple-n%triple, n%triple)
	}
	for i, spot := range m.Tiles {
		if spot.X < 0 || spot.X > m.Width || spot.Y < 0 || spot.Y > m.Height {
			return fmt.Errorf("tile %d, at (%d, %d), is off the map, which is %d by %d",
				i+1, spot.X, spot.Y, m.Width, m.Height)
		}
	}
	return nil
}

func (m Map) validatePattern() error {
	var count tally
	for i, spot := range m.Tiles {
		if spot.Kind < 0 || spot.Kind > m.Kinds || (spot.Kind != 0) != m.hasPattern() {
			return fmt.Errorf("tile %d has kind %d, but either all tiles have a kind from 1 to %d or none has",
				i+1, spot.Kind, m.Kinds)
		}
		count[spot.Kind]++
	}
	for kind, n := range count {
		if n%triple != 0 {
			return fmt.Errorf("kind %d has %d tiles, which three does not divide", kind, n)
		}
	}
	return nil
}

func (m Map) validateTriples() error {
	if len(m.Triples) != m.Kinds || slices.Min(m.Triples) < 1 || slices.Max(m.Triples) > maxTiles {
		return fmt.Errorf("triples must give each of the %d kinds a count from 1 to %d", m.Kinds, maxTiles)
	}
	bag := m.bag()
	if bag.total() != len(m.Tiles) {
		return fmt.Errorf("the triples make %d tiles, but the map has %d", bag.total(), len(m.Tiles))
	}
	for i, spot := range m.Tiles {
		if spot.Kind == 0 {
			continue
		}
		if spot.Kind < 0 || spot.Kind > m.Kinds || bag[spot.Kind] == 0 {
			return fmt.Errorf("tile %d has kind %d, of which the triples leave none", i+1, spot.Kind)
		}
		bag[spot.Kind]--
	}
	return nil
}

// bag counts the tiles that [Map.Triples] asks for.
func (m Map) bag() (bag tally) {
	for i, n := range m.Triples {
		bag[i+1] = n * triple
	}
	return bag
}

// tiles numbers the map's spots.
func (m Map) tiles() []Tile {
	tiles := make([]Tile, len(m.Tiles))
	for id, spot := range m.Tiles {
		tiles[id] = Tile{ID: id, X: spot.X, Y: spot.Y, Kind: spot.Kind}
	}
	return tiles
}
