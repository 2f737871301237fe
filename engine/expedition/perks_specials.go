package expedition

import "gemfall/engine/match3"

var stripePerks = []*Perk{
	{
		ID: "echo", Name: "Echo", Text: "Stripes fire twice.", Rare: true,
		mod: match3.Mod{When: stripeFired, Again: true},
	},
	{
		ID: "crosshairs", Name: "Crosshairs", Text: "Stripes fire both across and down.",
		mod: match3.Mod{When: stripeFired, Strikes: strikes(match3.CrossBlast)},
	},
	{
		ID: "pinstripe", Name: "Pinstripe", Text: "Three stars in a line leave a stripe.",
		mod: match3.Mod{When: threeOf(match3.Purple), Leaves: match3.ColumnStripe},
	},
	{
		ID: "ruler", Name: "Ruler", Text: "Every board starts with four stripes.",
		open: func(t *turn) {
			t.plant(2, match3.RowStripe)
			t.plant(2, match3.ColumnStripe)
		},
	},
	{
		ID: "plough", Name: "Plough", Text: "A line across one of the three bottom rows clears that row.", Unlock: 4,
		mod: match3.Mod{
			When:    func(c match3.Cause) bool { return isShape(c) && !c.Upright && c.Pos.Row >= side-3 },
			Strikes: strikes(match3.RowBlast),
		},
	},
	{
		ID: "relay", Name: "Relay", Text: "A move that fires a stripe leaves two new ones.",
		when: func(t *turn) bool { return t.sum.Fired[match3.RowStripe]+t.sum.Fired[match3.ColumnStripe] > 0 },
		then: func(t *turn) {
			t.plant(1, match3.RowStripe)
			t.plant(1, match3.ColumnStripe)
		},
	},
	{
		ID: "broadside", Name: "Broadside", Text: "Stripes also clear the row below them.",
		mod: match3.Mod{When: stripeFired, Strikes: []match3.Strike{
			{Kind: match3.RowBlast, Offset: match3.Pos{Row: 1}},
		}},
	},
}

var bombPerks = []*Perk{
	{
		ID: "powder", Name: "Powder", Text: "Three triangles in a line leave a bomb.",
		mod: match3.Mod{When: threeOf(match3.Blue), Leaves: match3.Bomb},
	},
	{
		ID: "shell", Name: "Big Shell", Text: "Bombs clear five cells by five.",
		mod: match3.Mod{When: fired(match3.Bomb), Strikes: strikes(match3.BigBombBlast)},
	},
	{
		ID: "minefield", Name: "Minefield", Text: "Every third move leaves a bomb.", Every: 3,
		then: func(t *turn) { t.plant(1, match3.Bomb) },
	},
	{
		ID: "shrapnel", Name: "Shrapnel", Text: "Each bomb sends out four seekers.", Rare: true,
		mod: match3.Mod{When: fired(match3.Bomb), Flights: 4},
	},
	{
		ID: "flashpoint", Name: "Flashpoint", Text: "A swap that makes a special also explodes like a bomb.",
		Rare: true, Unlock: 8,
		mod: match3.Mod{
			When:    func(c match3.Cause) bool { return isOwn(c) && c.Earns != match3.Empty },
			Strikes: strikes(match3.BombBlast),
		},
	},
	{
		ID: "aftershock", Name: "Aftershock", Text: "Bombs go off twice.",
		mod: match3.Mod{When: fired(match3.Bomb), Again: true},
	},
	{
		ID: "rubble", Name: "Rubble", Text: "A move that clears 10 gems or more leaves a bomb.",
		when: func(t *turn) bool { return t.gems() >= 10 },
		then: func(t *turn) { t.plant(1, match3.Bomb) },
	},
}

var seekerPerks = []*Perk{
	{
		ID: "flock", Name: "Flock", Text: "Seekers fly to four targets, not one.",
		mod: match3.Mod{When: fired(match3.Seeker), Flights: 3},
	},
	{
		ID: "nest", Name: "Nest", Text: "Three diamonds in a line leave a seeker.",
		mod: match3.Mod{When: threeOf(match3.Yellow), Leaves: match3.Seeker},
	},
	{
		ID: "payload", Name: "Payload", Text: "Each seeker brings a second, which carries a bomb.", Rare: true,
		mod: match3.Mod{When: fired(match3.Seeker), Flights: 1, Cargo: match3.Bomb},
	},
	{
		ID: "sling", Name: "Sling", Text: "Every match that you make yourself sends out a seeker.",
		Rare: true, Unlock: 52,
		mod: match3.Mod{When: isOwn, Flights: 1},
	},
	{
		ID: "aviary", Name: "Aviary", Text: "Every board starts with five seekers.",
		open: func(t *turn) { t.plant(5, match3.Seeker) },
	},
	{
		ID: "migration", Name: "Migration", Text: "A move that fires a seeker hatches a new one.",
		when: func(t *turn) bool { return t.sum.Fired[match3.Seeker] > 0 },
		then: func(t *turn) { t.plant(1, match3.Seeker) },
	},
	{
		ID: "kite", Name: "Kite", Text: "Each seeker brings a second, which carries a stripe.",
		mod: match3.Mod{When: fired(match3.Seeker), Flights: 1, Cargo: match3.ColumnStripe},
	},
}
