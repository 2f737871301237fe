package expedition

import "gemfall/engine/match3"

var cascadePerks = []*Perk{
	{
		ID: "tailwind", Name: "Tailwind", Text: "A cascade of four gives a move back.",
		when: func(t *turn) bool { return t.sum.Steps >= 4 && t.canRefund() },
		then: (*turn).refund,
	},
	{
		ID: "tremor", Name: "Tremor", Text: "Every match that falls into place in a cascade explodes like a bomb.",
		Rare: true,
		mod:  match3.Mod{When: fromStep(2), Strikes: strikes(match3.BombBlast)},
	},
	{
		ID: "geyser", Name: "Geyser", Text: "Gems fall upward. An upright line of three clears its column.",
		Rare:  true,
		terms: func(t *terms) { t.upward = true },
		mod: match3.Mod{
			When:    func(c match3.Cause) bool { return isOwn(c) && isThree(c) && c.Upright },
			Strikes: strikes(match3.ColumnBlast),
		},
	},
	{
		ID: "landslide", Name: "Landslide", Text: "From the third step of a cascade, a match clears its row.",
		Rare: true,
		mod:  match3.Mod{When: fromStep(3), Strikes: strikes(match3.RowBlast)},
	},
	{
		ID: "millrace", Name: "Millrace", Text: "After a move with no cascade, a low row slides along.", Unlock: 36,
		when: func(t *turn) bool { return t.sum.Steps == 1 },
		then: func(t *turn) { t.count(t.board.Slide(rows(side-3), t.log)) },
	},
	{
		ID: "crescendo", Name: "Crescendo", Text: "The fourth step of a cascade takes every gem of its colours.",
		Unlock: 18,
		mod: match3.Mod{
			When:    func(c match3.Cause) bool { return isShape(c) && c.Step == 4 },
			Strikes: strikes(match3.ColourBlast),
		},
	},
	{
		ID: "avalanche", Name: "Avalanche", Text: "From the second step of a cascade, lines of three leave stripes.",
		Unlock: 60,
		mod: match3.Mod{
			When:   func(c match3.Cause) bool { return isThree(c) && c.Step >= 2 },
			Leaves: match3.RowStripe,
		},
	},
}

var colourPerks = []*Perk{
	{
		ID: "eclipse", Name: "Eclipse", Text: "The moons are gone, but every board has a heap of thick crates.",
		Rare: true,
		terms: func(t *terms) {
			t.colours--
			t.crates += 12
			t.thickness += 2
		},
	},
	{
		ID: "wildcard", Name: "Wild Card", Text: "Every second move leaves a prism, which matches any colour.",
		Every: 2,
		then:  func(t *turn) { t.plant(1, match3.Prism) },
	},
	{
		ID: "heartbeat", Name: "Heartbeat", Text: "Every match of hearts explodes like a bomb.", Rare: true,
		mod: match3.Mod{
			When:    func(c match3.Cause) bool { return isShape(c) && c.Colour == match3.Red },
			Strikes: strikes(match3.BombBlast),
		},
	},
	{
		ID: "blush", Name: "Blush", Text: "For each heart that a move clears, up to four, a gem becomes a heart.",
		when: func(t *turn) bool { return t.sum.Cleared[match3.Red] > 0 },
		then: func(t *turn) {
			other := func(c match3.Cell) bool { return c.Plain() && c.Colour != match3.Red }
			gems := t.board.Pick(min(t.sum.Cleared[match3.Red], 4), t.rng, other)
			t.count(t.board.Recolour(gems, match3.Red, t.log))
		},
	},
	{
		ID: "keystone", Name: "Keystone", Text: "An L or a T takes every gem of its colour with it.", Unlock: 70,
		mod: match3.Mod{
			When:    func(c match3.Cause) bool { return c.Earns == match3.Bomb },
			Strikes: strikes(match3.ColourBlast),
		},
	},
	{
		ID: "spectrum", Name: "Spectrum", Text: "Every board starts with a rainbow, and rainbows take two colours.",
		Unlock: 24,
		open:   func(t *turn) { t.plant(1, match3.Rainbow) },
		mod:    match3.Mod{When: fired(match3.Rainbow), Strikes: strikes(match3.ColourBlast)},
	},
	{
		ID: "resonance", Name: "Resonance", Text: "Swap to make a stripe, and every gem of its colour goes too.",
		Rare: true,
		mod: match3.Mod{
			When:    func(c match3.Cause) bool { return isOwn(c) && isStripe(c.Earns) },
			Strikes: strikes(match3.ColourBlast),
		},
	},
}

var supplyPerks = []*Perk{
	{
		ID: "thrift", Name: "Thrift", Text: "All the moves that you save are carried on.", Unlock: 12,
		terms: func(t *terms) { t.carryPercent = 100 },
	},
	{
		ID: "trigger", Name: "Trigger", Text: "Firing a special where it stands gives the move back.", Rare: true,
		when: func(t *turn) bool { return t.move.IsFire() && t.canRefund() },
		then: (*turn).refund,
	},
	{
		ID: "chisel", Name: "Chisel", Text: "Every third move strikes something you need, and the cells beside it.",
		Every: 3,
		then:  func(t *turn) { t.count(t.board.Destroy(withNeighbours(t.mostWanted()), t.log)) },
	},
	{
		ID: "magnet", Name: "Magnet", Text: "Each move also takes one gem of a colour that you need.",
		when: func(t *turn) bool { return t.has(t.isWantedGem) },
		then: func(t *turn) { t.count(t.board.Destroy(t.board.Pick(1, t.rng, t.isWantedGem), t.log)) },
	},
	{
		ID: "brink", Name: "Brink", Text: "With six moves or fewer left, each move leaves a bomb.", Unlock: 44,
		when: func(t *turn) bool { return t.round.MovesLeft() <= 6 },
		then: func(t *turn) { t.plant(1, match3.Bomb) },
	},
	{
		ID: "encore", Name: "Encore", Text: "A move that fires two specials is given back.", Unlock: 30,
		when: func(t *turn) bool { return t.sum.Fired.Total() >= 2 && t.canRefund() },
		then: (*turn).refund,
	},
	{
		ID: "lifeline", Name: "Lifeline", Text: "Once in each act, when your moves run out, you get six more.",
		Rare: true, Unlock: 80,
		when: func(t *turn) bool { return t.round.MovesLeft() == 0 && !t.round.Complete() && !t.rescued[t.act()] },
		then: func(t *turn) {
			t.rescued[t.act()] = true
			t.round.AddMoves(6, t.log)
		},
	},
}
