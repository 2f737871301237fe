package stack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"gemfall/engine"
)

// layeredSize is the side of a tile in the layered layout.
const layeredSize = 8

// stock is the tiles of one kind in a layered file.
type stock struct {
	label int
	// pinned counts the tiles that name the kind, and declared those that blockTypeData adds.
	pinned, declared int
}

func (s stock) tiles() int { return s.pinned + s.declared }

// readLayers reads the layout whose levelData lists the tiles of each layer.
func (f *MapFile) readLayers(source object) error {
	layers, err := source.byNumber("levelData")
	if err != nil {
		return err
	}
	m := &f.Map
	for _, layer := range layers {
		spots, err := decodeLayer(layer)
		if err != nil {
			return err
		}
		m.Tiles = append(m.Tiles, spots...)
		if len(m.Tiles) <= maxTiles && f.Warnings == nil && anyOverlap(spots) {
			f.warnf("tiles of layer %d overlap each other: the later one lies on top", layer.number)
		}
	}
	m.frame()
	if err := m.validateShape(); err != nil {
		return err
	}
	stocks, err := takeStock(source, m.Tiles)
	if err != nil {
		return err
	}
	f.chooseLayeredKinds(stocks)
	return nil
}

// decodeLayer returns tiles by their top left corners.
func decodeLayer(layer numbered) ([]Spot, error) {
	var entries []json.RawMessage
	if err := json.Unmarshal(layer.value, &entries); err != nil {
		return nil, fmt.Errorf("layer %d is a list of tiles, in [ and ], not %s", layer.number, excerpt(layer.value))
	}
	spots := make([]Spot, len(entries))
	for i, entry := range entries {
		if err := spots[i].decodeLayered(entry); err != nil {
			return nil, fmt.Errorf("tile %d of layer %d: %w", i+1, layer.number, err)
		}
	}
	return spots, nil
}

func (s *Spot) decodeLayered(entry json.RawMessage) error {
	tile, err := decodeObject(entry, "a tile")
	if err != nil {
		return err
	}
	if err := tile.numbers([]numberField{{"rolNum", &s.X}, {"rowNum", &s.Y}, {"type", &s.Kind}}); err != nil {
		return err
	}
	if max(abs(s.X), abs(s.Y)) > maxSide {
		return fmt.Errorf("(%d, %d) is too far out", s.X, s.Y)
	}
	if s.Kind < 0 {
		return fmt.Errorf("type is a kind from 1 up, or 0 to deal one, not %d", s.Kind)
	}
	return nil
}

func anyOverlap(layer []Spot) bool {
	for i, a := range layer {
		if slices.ContainsFunc(layer[:i], func(b Spot) bool { return max(abs(a.X-b.X), abs(a.Y-b.Y)) < layeredSize }) {
			return true
		}
	}
	return false
}

// frame turns corners into centres on a map that just holds them.
func (m *Map) frame() {
	left, top := maxSide, maxSide
	for _, spot := range m.Tiles {
		left, top = min(left, spot.X), min(top, spot.Y)
	}
	m.Size, m.Width, m.Height = layeredSize, layeredSize, layeredSize
	for i := range m.Tiles {
		spot := &m.Tiles[i]
		spot.X, spot.Y = spot.X-left+layeredSize/2, spot.Y-top+layeredSize/2
		m.Width, m.Height = max(m.Width, spot.X+layeredSize/2), max(m.Height, spot.Y+layeredSize/2)
	}
}

// takeStock counts the kinds. It reads blockTypeData only if there is a tile to
// deal, because files that were saved after their deal still carry it.
func takeStock(source object, tiles []Spot) (stocks []stock, err error) {
	if slices.ContainsFunc(tiles, func(s Spot) bool { return s.Kind == 0 }) {
		if stocks, err = declaredStock(source); err != nil {
			return nil, err
		}
	}
	for _, tile := range tiles {
		if i := indexOfLabel(stocks, tile.Kind); i >= 0 {
			stocks[i].pinned++
		} else if tile.Kind != 0 {
			stocks = append(stocks, stock{label: tile.Kind, pinned: 1})
		}
	}
	return stocks, nil
}

func indexOfLabel(stocks []stock, label int) int {
	return slices.IndexFunc(stocks, func(s stock) bool { return s.label == label })
}

func declaredStock(source object) (stocks []stock, err error) {
	entries, err := source.byNumber("blockTypeData")
	if err != nil {
		return nil, fmt.Errorf("tiles of type 0 are dealt from blockTypeData: %w", err)
	}
	for _, entry := range entries {
		triples, err := wholeNumber(entry.value)
		switch {
		case err != nil:
			return nil, fmt.Errorf("kind %d in blockTypeData: %w", entry.number, err)
		case entry.number < 1:
			return nil, fmt.Errorf("kinds in blockTypeData count from 1, not %d", entry.number)
		case triples < 0 || triples > maxTiles/triple:
			return nil, fmt.Errorf("kind %d in blockTypeData has %d triples, but must have 0 to %d",
				entry.number, triples, maxTiles/triple)
		case triples > 0:
			stocks = append(stocks, stock{label: entry.number, declared: triples * triple})
		}
	}
	if len(stocks) == 0 || len(stocks) > maxTiles {
		return nil, fmt.Errorf("blockTypeData has %d kinds to deal to the tiles of type 0, but must have 1 to %d",
			len(stocks), maxTiles)
	}
	return stocks, nil
}

// chooseLayeredKinds keeps as much of what the file says as leaves a pile that can be won.
func (f *MapFile) chooseLayeredKinds(stocks []stock) {
	m := &f.Map
	blanks, declared := len(m.Tiles), 0
	for _, s := range stocks {
		blanks, declared = blanks-s.pinned, declared+s.declared
	}
	if declared != blanks {
		f.warnf("blockTypeData deals %d tiles, but %d have type 0: the tiles win", declared, blanks)
		f.dealEvenly(len(stocks), "their counts do not fit the tiles")
		return
	}
	if i := slices.IndexFunc(stocks, func(s stock) bool { return s.pinned%triple != 0 }); i >= 0 {
		f.dealEvenly(len(stocks), fmt.Sprintf("kind %d does not come in threes", stocks[i].label))
		return
	}
	f.number(stocks)
	switch {
	case blanks == len(m.Tiles):
		f.Dealing = "dealt afresh from blockTypeData"
	case blanks == 0 && solve(*m) != nil:
		m.Triples, f.Dealing = nil, keepsPattern
	case blanks > 0 && dealsAroundPins(*m):
		f.Dealing = fmt.Sprintf("keeps the kinds of %d tiles, and deals the rest from blockTypeData",
			len(m.Tiles)-blanks)
	default:
		f.blank(noWayToWin)
	}
}

// number makes kinds count from 1. Beyond [MaxKinds], the rarest share a face
// with the next rarest, which can only make a pile easier.
func (f *MapFile) number(stocks []stock) {
	m := &f.Map
	m.Kinds = min(len(stocks), MaxKinds)
	if m.Kinds < len(stocks) {
		f.warnf("the map has %d kinds, and the most is %d: the rarest share their faces", len(stocks), MaxKinds)
	}
	slices.SortStableFunc(stocks, func(a, b stock) int { return cmp.Compare(a.tiles(), b.tiles()) })
	spare := len(stocks) - m.Kinds
	kindOf := func(i int) int {
		if i >= spare {
			i -= spare
		}
		return 1 + i%m.Kinds
	}
	m.Triples = make([]int, m.Kinds)
	for i, s := range stocks {
		m.Triples[kindOf(i)-1] += s.tiles() / triple
	}
	for i, tile := range m.Tiles {
		if tile.Kind != 0 {
			m.Tiles[i].Kind = kindOf(indexOfLabel(stocks, tile.Kind))
		}
	}
}

// dealsAroundPins reports whether several sample deals all keep the map's pins.
func dealsAroundPins(m Map) bool {
	const samples = 8
	m.Pressure = pressureFor(m.Kinds)
	for seed := range uint64(samples) {
		if newGame(m, engine.SeedOf(seed)).layAroundPins() == nil {
			return false
		}
	}
	return true
}
