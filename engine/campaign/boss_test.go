package campaign_test

import (
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// startFight plays the board of [startDrawn] against a boss who loses 10 health for each red gem.
func startFight(t *testing.T, attributes, acts string) *engine.Match {
	t.Helper()
	const weakness = `<weak to="gems" colour="red" damage="10"/>`
	return startDrawn(t, `moves="9"`, `<boss `+attributes+`>`+weakness+acts+`</boss>`)
}

func eventOf[E any](events []engine.Event) (found E, ok bool) {
	for _, event := range events {
		if found, ok = event.(E); ok {
			break
		}
	}
	return found, ok
}

func TestABossIsHurtByItsWeaknessAlone(t *testing.T) {
	match := startFight(t, `health="100"`, `<act do="shuffle"/>`)
	hurt, _ := eventOf[campaign.BossHurt](play(t, match, matching))
	v := view(match)
	if hurt != (campaign.BossHurt{Damage: 30, Health: 70}) || v.Boss.Health != 70 || v.Goals[0].Left() != 70 {
		t.Errorf("got %+v, %+v and %+v", hurt, v.Boss, v.Goals)
	}
	if v.Boss.Next.Do != campaign.ShuffleAct || v.Boss.Next.In != 2 {
		t.Errorf("the next act is %+v", v.Boss.Next)
	}
}

func TestAGuardKeepsOffAllDamage(t *testing.T) {
	match := startFight(t, `health="100" guard="crate"`, `<act do="shuffle"/>`)
	_, blocked := eventOf[campaign.BossBlocked](play(t, match, matching))
	if boss := view(match).Boss; !blocked || !boss.Guarded || boss.Health != 100 {
		t.Errorf("blocked %t: %+v", blocked, boss)
	}
}

func TestAFightEndsWithTheBossOrTheMoves(t *testing.T) {
	for health, want := range map[string]engine.Reason{"30": engine.BossBeaten, "31": engine.BossEscaped} {
		boss := `<boss health="` + health + `"><weak to="gems" damage="10"/><act do="heal" after="1"/></boss>`
		match := startDrawn(t, `moves="1"`, boss)
		_, acted := eventOf[campaign.BossActed](play(t, match, matching))
		if outcome := match.Status().Outcome; acted || outcome.Reason != want {
			t.Errorf("with %s health: acted %t, and ended %+v", health, acted, outcome)
		}
	}
}

func TestActsDoWhatTheyShowed(t *testing.T) {
	type (
		threat = campaign.Threat
		after  = campaign.View
	)
	for act, done := range map[string]func(shown threat, v after) bool{
		`do="place" piece="armour" layers="2" count="2" where="bottom"`: func(shown threat, v after) bool {
			other := func(p match3.Pos) bool { return p.Row != 3 || v.Grid.At(p).String() != "A2" }
			return len(shown.Cells) == 2 && !slices.ContainsFunc(shown.Cells, other)
		},
		`do="place" piece="gate" where="bottom"`: func(_ threat, v after) bool {
			return strings.Count(v.Grid.String(), "G") == 1 && strings.Count(v.Grid.String(), "k") == 1
		},
		`do="remove" piece="crate" where="bottom"`: func(shown threat, v after) bool {
			return shown.Cells[0] == match3.Pos{Row: 3, Col: 3} && v.Grid.At(shown.Cells[0]).Plain()
		},
		`do="slide" where="bottom"`: func(shown threat, v after) bool {
			return len(shown.Cells) == 4 && strings.HasSuffix(v.Grid.String(), "1 b y p")
		},
		`do="heal" count="7"`:               func(_ threat, v after) bool { return v.Goals[0].Left() == 77 },
		`do="heal" count="99"`:              func(_ threat, v after) bool { return v.Boss.Health == 100 },
		`do="heal" count="4" piece="crate"`: func(_ threat, v after) bool { return v.Boss.Health == 74 },
		`do="drain" count="2"`:              func(_ threat, v after) bool { return v.MovesLeft == 6 },
		`do="drain" count="20"`:             func(_ threat, v after) bool { return v.MovesLeft == 1 },
		`do="shift"`: func(shown threat, v after) bool {
			return shown.Colour == match3.Green && v.Boss.Weaknesses[0].Colour == match3.Green
		},
	} {
		match := startFight(t, `health="100"`, `<act after="1" `+act+`/>`)
		shown := view(match).Boss.Next
		play(t, match, matching)
		if v := view(match); !done(shown, v) {
			t.Errorf("%s showed %+v, and left %+v with %d moves on\n%s", act, shown, v.Boss, v.MovesLeft, v.Grid)
		}
	}
}

func TestABossStealsTheStrongestSpecial(t *testing.T) {
	match := startBoard(t, `<boss health="99"><weak to="gems"/><act do="steal" after="1"/></boss>`, `
		r  r  b r
		w  y  p o
		g  g  w g
		b- y* p o`)
	play(t, match, matching)
	if grid := view(match).Grid.String(); !strings.HasSuffix(grid, "b- y p o") {
		t.Errorf("got\n%s", grid)
	}
}

func TestAWoundedBossChangesItsActs(t *testing.T) {
	for below, want := range map[string]campaign.ActKind{"69": campaign.ShuffleAct, "70": campaign.DrainAct} {
		match := startFight(t, `health="100"`, `<act do="shuffle" after="1"/><act do="drain" below="`+below+`"/>`)
		play(t, match, matching)
		if next := view(match).Boss.Next; next.Do != want {
			t.Errorf("at 70%% with an act below %s%%: %+v", below, next)
		}
	}
}

func TestFaultsOfABossAreNamed(t *testing.T) {
	const file = `<levels><level id="1" rows="8" cols="8" moves="20">
		<boss name="Gruff" face="mole" health="9">
		<weak to="gems"/>
		<act do="place" piece="crate" count="2" where="top"/>
		</boss></level></levels>`
	for _, test := range [][3]string{
		{`health="9"`, ``, "line 2: level 1: <boss>: health: it is missing"},
		{`"mole"`, `"cat"`, `line 2: level 1: <boss>: face: "cat" is not a face: give mole,`},
		{`health=`, `guard="moss" health=`, "line 2: level 1: <boss>: guard: no moss ever comes onto the board"},
		{`<weak to="gems"/>`, ``, "line 2: level 1: <boss>: weak: a boss has 1 to 4 <weak> elements"},
		{`to="gems"`, `to="ice"`, "line 3: level 1: <weak>: to: no ice ever comes onto the board"},
		{`do="place"`, `do="dance"`, `line 4: level 1: <act>: do: "dance" is not an act: give place,`},
		{`do="place"`, `do="place" below="50"`, "line 2: level 1: <boss>: act: a boss has 1 to 12 <act> elements, at"},
		{`"crate"`, `"wall"`, "line 4: level 1: <act>: piece: a boss cannot place wall"},
		{`"crate"`, `"jelly"`, `line 4: level 1: <act>: piece: "jelly" is not a piece`},
		{`"crate"`, `"crate" layers="4"`, "line 4: level 1: <act>: layers: 4 is out of range: give 1 to 3"},
		{`"top"`, `"left"`, `line 4: level 1: <act>: where: "left" is not a place: give top,`},
		{`count="2"`, `count="99"`, "line 4: level 1: <act>: count: 99 is out of range: give 1 to 24"},
		{`moves=`, `hard="very" moves=`, `line 1: level 1: hard: "very" is neither yes nor no`},
	} {
		_, err := campaign.Load(strings.NewReader(strings.Replace(file, test[0], test[1], 1)))
		if err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("with %s: got %v, want %q", test[1], err, test[2])
		}
	}
}
