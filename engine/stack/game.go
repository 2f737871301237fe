package stack

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gemfall/engine"
)

// Rules is the game for one seat. Its config is a [Map].
//
// Version 2 starts the bonus clock at the first move, and reads [Map.Triples].
var Rules = engine.Rules{Name: "stack", Version: 2, New: start, NewBot: newBot}

const takeVerb = "take "

// Take returns the move that takes a free or held tile.
func Take(id int) string { return takeVerb + strconv.Itoa(id) }

type game struct {
	level Map
	cover cover
	rng   *engine.Rand
	// tiles has every tile by id, wherever it is now.
	tiles []Tile
	position
	// last is the pick that undo would take back, if any.
	last  *pick
	spent []string
	// waiting is true until a move starts the bonus clock, at beganAt.
	waiting          bool
	beganAt, movedAt engine.Millis
	outcome          *engine.Outcome
}

// position is where the tiles are. Its slices are replaced and never changed,
// so a copy is a snapshot.
type position struct {
	pile set
	tray tray
	held []Tile
}

type pick struct {
	tile   Tile
	before position
}

func start(setup engine.Setup) (engine.Game, error) {
	if setup.Seats != 1 {
		return nil, fmt.Errorf("stack is for one player, not %d", setup.Seats)
	}
	var level Map
	if err := json.Unmarshal(setup.Config, &level); err != nil {
		return nil, fmt.Errorf("reading the map: %w", err)
	}
	if setup.Version < 2 {
		level.Triples = nil
	}
	if err := level.validate(); err != nil {
		return nil, err
	}
	g := newGame(level, setup.Seed)
	g.waiting = setup.Version >= 2
	g.deal()
	return g, nil
}

// newGame lays out a valid map, ready to be dealt.
func newGame(level Map, seed engine.Seed) *game {
	tiles := level.tiles()
	return &game{
		level: level, cover: newCover(tiles, level.Size), rng: engine.NewRand(seed),
		tiles: tiles, position: position{pile: setOf(tiles)},
	}
}

func (g *game) Apply(in engine.Input) ([]engine.Event, error) {
	if g.outcome != nil {
		return nil, engine.ErrOver
	}
	events, err := g.play(in.Move)
	if err != nil {
		return nil, err
	}
	if g.waiting {
		g.waiting, g.beganAt = false, in.At
	}
	g.movedAt = in.At
	g.outcome = g.judge(in.Move == engine.Forfeit)
	return events, nil
}

func (g *game) play(move string) ([]engine.Event, error) {
	if move == engine.Forfeit {
		return nil, nil
	}
	if slices.Contains(propMoves[:], move) {
		return g.useProp(move)
	}
	id, err := strconv.Atoi(strings.TrimPrefix(move, takeVerb))
	if err != nil || move != Take(id) {
		return nil, fmt.Errorf(`%q is not a move: try "take ID", "hold", "undo" or "shuffle"`, move)
	}
	return g.take(id)
}

func (g *game) take(id int) ([]engine.Event, error) {
	held := slices.IndexFunc(g.held, func(t Tile) bool { return t.ID == id })
	switch {
	case g.trayFull():
		return nil, errTrayFull
	case id < 0 || id >= len(g.tiles):
		return nil, fmt.Errorf("there is no tile %d", id)
	case held < 0 && !g.pile.has(id):
		return nil, fmt.Errorf("tile %d has been taken", id)
	case held < 0 && !g.cover.isFree(id, &g.pile):
		return nil, engine.Refuse("tile %d is covered", id)
	}
	tile := g.tiles[id]
	g.last = &pick{tile, g.position}
	g.pile.remove(id)
	if held >= 0 {
		g.held = slices.Concat(g.held[:held], g.held[held+1:])
	}
	taken := Taken{Tile: tile, HeldSlot: held}
	g.tray, taken.Slot = g.tray.with(tile)
	taken.Tray = slices.Clone(g.tray)
	if first := taken.Slot + 1 - triple; first >= 0 && g.tray[first].Kind == tile.Kind {
		g.tray = slices.Concat(g.tray[:first], g.tray[taken.Slot+1:])
		taken.Points = triplePoints
	}
	return []engine.Event{taken}, nil
}

func (g *game) trayFull() bool { return len(g.tray) == TraySize }

// left counts the tiles that have yet to vanish.
func (p *position) left() int { return p.pile.len() + len(p.tray) + len(p.held) }

func (g *game) Legal(seat engine.Seat) []string {
	if seat != 0 || g.outcome != nil {
		return nil
	}
	var moves []string
	if !g.trayFull() {
		for _, id := range g.cover.appendFree(nil, g.pile, g.pile) {
			moves = append(moves, Take(id))
		}
		for _, tile := range g.held {
			moves = append(moves, Take(tile.ID))
		}
	}
	return append(moves, g.usableProps()...)
}

func (g *game) Status() engine.Status {
	return engine.Status{MayMove: [engine.MaxSeats]bool{g.outcome == nil}, Wake: engine.Never, Outcome: g.outcome}
}

// Clone shares the map, the cover and the position's slices, which never change.
func (g *game) Clone() engine.Game {
	clone, rng := *g, *g.rng
	clone.rng, clone.tiles, clone.spent = &rng, slices.Clone(g.tiles), slices.Clone(g.spent)
	return &clone
}
