package coop

import (
	"gemfall/engine"
	"gemfall/engine/match3"
)

// GiftMod is in [match3.Cleared.Mods] of a step in which a gift goes off.
const GiftMod = "gift"

// gifts makes a stripe three wide and a bomb 5×5, has a rainbow take two colours, and sends three seekers for one.
var gifts = &match3.Variant{Mods: []match3.Mod{
	giftOf(match3.RowStripe, match3.Mod{Strikes: []match3.Strike{
		{Kind: match3.RowBlast, Offset: match3.Pos{Row: -1}},
		{Kind: match3.RowBlast, Offset: match3.Pos{Row: 1}},
	}}),
	giftOf(match3.ColumnStripe, match3.Mod{Strikes: []match3.Strike{
		{Kind: match3.ColumnBlast, Offset: match3.Pos{Col: -1}},
		{Kind: match3.ColumnBlast, Offset: match3.Pos{Col: 1}},
	}}),
	giftOf(match3.Bomb, match3.Mod{Strikes: []match3.Strike{{Kind: match3.BigBombBlast}}}),
	giftOf(match3.Rainbow, match3.Mod{Strikes: []match3.Strike{{Kind: match3.ColourBlast}}}),
	giftOf(match3.Seeker, match3.Mod{Flights: 2}),
}}

func giftOf(kind match3.Kind, mod match3.Mod) match3.Mod {
	mod.Name = GiftMod
	mod.When = func(cause match3.Cause) bool { return cause.Gift && cause.Fired == kind }
	return mod
}

// Gift is a special on the board that a player made.
type Gift struct {
	Cell  match3.Pos  `json:"cell"`
	Maker engine.Seat `json:"maker"`
}

func handOf(seat engine.Seat) match3.Hand { return match3.Hand(seat + 1) }

func giftsOn(board *match3.Board, grid match3.Grid) []Gift {
	found := []Gift{}
	for row := range grid.Rows() {
		for col := range grid.Cols() {
			cell := match3.Pos{Row: row, Col: col}
			if hand := board.Maker(cell); hand != match3.NoHand {
				found = append(found, Gift{cell, engine.Seat(hand) - 1})
			}
		}
	}
	return found
}
