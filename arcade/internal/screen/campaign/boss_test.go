package campaign

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
)

// playFile opens the first level of a file, at 80×24.
func playFile(t *testing.T, levels string, test func(*testing.T, *table)) {
	t.Helper()
	cabinets, err := cabinetsWith(t, levels)
	if err != nil {
		t.Fatal(err)
	}
	v := spy(cabinets)
	screentest.Run(t, cabinets, func(t *testing.T, a *screentest.Arcade) {
		v.Visit = a.Visit(a.Player("ada"), 80, 24, "campaign", "2")
		test(t, v)
	})
}

func bossLevel(act string) string {
	return `<level id="2" moves="30" colours="6" rows="10" cols="9">
		<boss name="Gruff" face="mole" health="900"><weak to="gems" colour="red" damage="2"/>` + act + `</boss></level>`
}

func TestEveryActIsToldInWordsAndOnTheBoard(t *testing.T) {
	for act, want := range map[string]struct{ words, board string }{
		`do="place" piece="crate" count="3"`: {"Puts 3 crates", `(?s)(!.*){4}`},
		`do="remove" piece="crate"`:          {"nothing to aim", "! In 2 moves: Miss !"},
		`do="steal" count="2"`:               {"Steals specials,", "! In 2 moves: Steals specials !"},
		`do="slide"`:                         {"Slides the rows", `(▶.{4}){9}`},
		`do="shuffle"`:                       {"Shuffles all", "! In 2 moves: Shuffle !"},
		`do="heal" count="10"`:               {"Heals by 10", "! In 2 moves: Heals 10 !"},
		`do="drain" count="2"`:               {"Takes 2 moves away", "! In 2 moves: Takes 2 moves !"},
		`do="shift"`:                         {"squares", "! In 2 moves: New weakness !"},
	} {
		playFile(t, bossLevel(`<act after="2" `+act+`/>`), func(_ *testing.T, v *table) {
			v.Shows(`Boss: Gruff(?s:.*)Hurt it with: hearts`)
			v.Press("enter")
			v.Shows(`Health .* 900(?s:.*)In 2 moves(?s:.*)` + want.words + `(?s:.*)hearts +-2`)
			v.Shows(want.board)
			v.makeMove()
			v.Wait(5 * time.Second)
			v.Resize(tui.MinWidth, tui.MinHeight)
			v.Shows(`Health .* ` + strconv.Itoa(v.view().Boss.Health) + `(?s:.*)After this move: (?s:.*)╰.*╯`)
		})
	}
}

func TestABossTakesMovesOnlyWhenItIsSeenTo(t *testing.T) {
	playFile(t, bossLevel(`<act do="drain" count="5" after="1"/>`), func(_ *testing.T, v *table) {
		v.Resize(tui.MinWidth, tui.MinHeight)
		v.Press("enter")
		v.makeMove()
		v.Shows("29 moves")
		v.Wait(10 * time.Second)
		v.Shows("24 moves")
	})
}

func TestEveryBossHasAFaceOfItsOwn(t *testing.T) {
	for _, look := range []term.Look{{}, {Depth: term.Mono}, {ASCII: true}} {
		seen := map[string]string{}
		for _, name := range append(rules.Faces(), "unknown") {
			var f term.Frame
			faceOf(name).draw(f.Begin(faceWidth, faceRows, look, time.Time{}, tui.Plain.On(tui.Panel)), calm)
			picture := string(term.Paint(nil, &f))
			if twin, ok := seen[picture]; ok {
				t.Errorf("%+v: %s looks like %s", look, name, twin)
			}
			seen[picture] = name
		}
	}
}

func TestEveryWorldHasSceneryOfItsOwn(t *testing.T) {
	if got, want := len(landscapes), len(rules.Worlds()); got != want {
		t.Errorf("%d landscapes for %d worlds", got, want)
	}
}

func TestEveryGoalIsNamedAndDrawn(t *testing.T) {
	seen := map[string]rules.GoalKind{}
	for _, kind := range rules.GoalKinds() {
		look := lookOf(kind, match3.NoColour)
		if look.name == "" || look.task == nil || strings.Contains(look.task(2).String(), "%") {
			t.Fatalf("the goal %s has no words", kind)
		}
		var f term.Frame
		look.drawIcon(f.Begin(6, 2, term.Look{Depth: term.Mono}, time.Time{}, tui.Plain), 1, 0, gems.Medium)
		picture := string(term.Paint(nil, &f))
		if twin, ok := seen[picture]; ok {
			t.Errorf("the goal %s looks like %s", kind, twin)
		}
		seen[picture] = kind
	}
}

func TestANewPieceIsIntroducedAndABurntFuseIsBlamed(t *testing.T) {
	const level = `<level id="2" moves="20" colours="7"><goal type="fuses"/><board>
		r!1 # . . . .
		.   . . . . .
		.   . . . . .
		.   . . . . .
	</board></level>`
	playFile(t, level, func(t *testing.T, v *table) {
		v.Wait(5 * time.Second)
		v.Shows(`New: fuse(?s:.*)counts down(?s:.*)Put out 1 fuse`)
		v.GoldenSizes("intro")
		sent := v.Written()
		v.Wait(time.Minute)
		if v.Written() != sent {
			t.Error("the card went on sending")
		}
		v.Press("enter")
		v.makeMove()
		v.Wait(10 * time.Second)
		v.Shows(`(?i)fuse burnt(?s:.*)again`)
	})
}
