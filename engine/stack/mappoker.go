package stack

import (
	"encoding/json"
	"fmt"
	"slices"
)

// readPokerList reads the layout that lists each tile as [x, y, kind].
func (f *MapFile) readPokerList(source object) error {
	m := &f.Map
	var amount, declared int
	if err := source.numbers([]numberField{
		{"pokerAmount", &amount}, {"mapSizeW", &m.Width}, {"mapSizeH", &m.Height},
		{"pokerSize", &m.Size}, {"pokerTypeNum", &declared},
	}); err != nil {
		return err
	}
	list, err := source.get("pokerList")
	if err != nil {
		return err
	}
	if m.Tiles, err = decodePokerList(list); err != nil {
		return err
	}
	if err := m.validateShape(); err != nil {
		return err
	}
	if amount != len(m.Tiles) {
		f.warnf("pokerAmount is %d, but pokerList has %d tiles: the list wins", amount, len(m.Tiles))
	}
	if i := slices.IndexFunc(m.Tiles, m.overhangs); i >= 0 {
		f.warnf("tile %d, at (%d, %d), hangs over the edge of the map", i+1, m.Tiles[i].X, m.Tiles[i].Y)
	}
	return f.choosePokerKinds(declared)
}

func decodePokerList(list json.RawMessage) ([]Spot, error) {
	var entries []json.RawMessage
	if err := json.Unmarshal(list, &entries); err != nil {
		return nil, fmt.Errorf("pokerList is a list of [x, y, kind], not %s", excerpt(list))
	}
	tiles := make([]Spot, len(entries))
	for i, entry := range entries {
		var parts []json.RawMessage
		if err := json.Unmarshal(entry, &parts); err != nil || len(parts) != 3 {
			return nil, fmt.Errorf("tile %d in pokerList should be [x, y, kind], not %s", i+1, excerpt(entry))
		}
		for j, to := range []*int{&tiles[i].X, &tiles[i].Y, &tiles[i].Kind} {
			var err error
			if *to, err = wholeNumber(parts[j]); err != nil {
				return nil, fmt.Errorf("tile %d in pokerList: %w", i+1, err)
			}
		}
	}
	return tiles, nil
}

func (m Map) overhangs(s Spot) bool { return 2*min(s.X, s.Y, m.Width-s.X, m.Height-s.Y) < m.Size }

// choosePokerKinds keeps the tiles' own kinds if they make a puzzle, and
// otherwise has the declared number of kinds dealt.
func (f *MapFile) choosePokerKinds(declared int) error {
	m := &f.Map
	labels := renumber(m.Tiles)
	flaw := unevenKinds(m.Tiles, labels)
	if flaw == "" && len(labels) > MaxKinds {
		return fmt.Errorf("pokerList has %d kinds, and the most is %d", len(labels), MaxKinds)
	}
	if flaw == "" && solve(*m) == nil {
		flaw = noWayToWin
	}
	if flaw == "" {
		m.Kinds, f.Dealing = len(labels), keepsPattern
		return nil
	}
	if declared < 1 || declared > MaxKinds {
		return fmt.Errorf("pokerTypeNum is %d, but must be from 1 to %d", declared, MaxKinds)
	}
	f.dealEvenly(declared, flaw)
	if m.Kinds < declared {
		f.warnf("pokerTypeNum is %d, but %d tiles have room for only %d", declared, len(m.Tiles), m.Kinds)
	}
	return nil
}
