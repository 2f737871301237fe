package versus

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/engine"
	"gemfall/engine/match3"
	"gemfall/engine/versus"
)

const (
	widestName = "李李李李李李李李"
	countdown  = 3 * time.Second
)

// await lets time pass in small steps until the screen matches, and returns the groups.
func await(v *screentest.Visit, pattern string) []string {
	const step = 100 * time.Millisecond
	re := regexp.MustCompile(pattern)
	for waited := time.Duration(0); waited < 2*time.Minute && !re.MatchString(v.String()); waited += step {
		v.Wait(step)
	}
	return v.Shows(pattern)
}

// meet starts a match between ada and a friend, with some bots.
func meet(a *screentest.Arcade, bots int) (ada, friend *screentest.Visit) {
	ada = a.Visit(a.Player("ada"), 80, 24, "versus")
	ada.Press("down", "down", "enter", "enter")
	friend = a.Visit(a.Player(widestName), 80, 24, "join", ada.Shows(`join (\w{8})`)[1])
	for range bots {
		ada.Press("+")
	}
	friend.Press("r")
	ada.Press("r")
	ada.Wait(countdown)
	return ada, friend
}

func TestAnIdlePlayerIsBuriedAndTheReplayAgrees(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		ada := a.Visit(a.Player("ada"), 80, 24, "versus")
		ada.Press("down", "right", "right", "enter")
		stones := await(ada, `▼(\d+) in 3 s`)[1]
		ada.Shows(" ■" + stones + " ")
		ada.Wait(time.Second)
		ada.GoldenSizes("incoming")
		await(ada, `in 1 s`)
		await(ada, `Stones █+.* `+stones+`/26`)
		await(ada, `Buried, 2nd`)
		ada.GoldenSizes("buried")
		score := await(ada, `(?s)Knockout.*1st +Onyx \[bot\] +([\d,]+)`)[1]
		ada.Wait(time.Second)
		ada.Press("v", "up", "up", "up")
		await(ada, `(?s)Replay: .*Knockout.*1st +Onyx \[bot\] +`+score)
	})
}

// spy makes the cabinets keep the scene of whoever has the first seat.
func spy(cabinets []*tui.Cabinet) *screentest.Spy {
	first := new(screentest.Spy)
	cabinets[0].NewScene = func(stage *tui.Stage) tui.Scene {
		if stage.Seat != 0 {
			return newScene(stage, nil)
		}
		return first.On(newScene(stage, nil))
	}
	return first
}

// playUntil types a hard bot's moves for the first seat until the screen matches.
func playUntil(v *screentest.Visit, first *screentest.Spy, pattern string) []string {
	re, bot := regexp.MustCompile(pattern), versus.Rules.NewBot(engine.Hard, engine.NewRand(engine.SeedOf(1)))
	walk := func(by int, back, forth string) string {
		return strings.Repeat(back, max(-by, 0)) + strings.Repeat(forth, max(by, 0))
	}
	for i := 0; i < 200 && !re.MatchString(v.String()); i++ {
		var view versus.View
		var at match3.Pos
		first.Inspect(func(s tui.Scene) { view, at = s.(*scene).view, s.(*scene).panes[0].board.Cursor() })
		text, _ := bot.Choose(view)
		if move, err := match3.ParseMove(text); err == nil && !move.IsFire() {
			v.Press(walk(move.From.Row-at.Row, "k", "j") + walk(move.From.Col-at.Col, "h", "l") +
				walk(move.To.Row-move.From.Row, "w", "s") + walk(move.To.Col-move.From.Col, "a", "d"))
		}
		v.Wait(600 * time.Millisecond)
	}
	return v.Shows(pattern)
}

func TestFriendsAttackAndOneLeaves(t *testing.T) {
	cabinets := Cabinets()
	first := spy(cabinets)
	screentest.Run(t, cabinets, func(_ *testing.T, a *screentest.Arcade) {
		ada, friend := meet(a, 0)
		ada.GoldenSizes("start")
		stones := playUntil(ada, first, `▼(\d+) `)[1]
		friend.Shows(`▼` + stones + ` in 3 s`)

		friend.Press("space")
		friend.Shows("esc put back")
		friend.Press("esc")
		friend.Shows("space select")
		friend.Press("esc", "q")
		await(ada, `(?s)Forfeit.*1st +ada`)
		ada.Shows(`(?s)Best move +\d.*Stones sent +` + stones)
	})
}

func TestAttackingCancelsTheQueue(t *testing.T) {
	cabinets := Cabinets()
	first := spy(cabinets)
	screentest.Run(t, cabinets, func(_ *testing.T, a *screentest.Arcade) {
		ada := a.Visit(a.Player("ada"), 80, 24, "versus")
		ada.Press("down", "right", "right", "enter")
		playUntil(ada, first, `Blocked \d+`)
	})
}

func TestAFumbleIsExplained(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		ada, _ := meet(a, 0)
		ada.Press("hhhkkk")
		for range versus.FumbleMisses {
			ada.Press("d")
			ada.Wait(match3.Pace.Duration())
		}
		ada.Shows(`(?s)▼1 in 3 s.*3 misses cost a stone`)
	})
}

func TestHintFrenzyAndDraw(t *testing.T) {
	screentest.Run(t, Cabinets(), func(t *testing.T, a *screentest.Arcade) {
		ada, friend := meet(a, 0)
		ada.Press("t", "t")
		ada.Shows(`(?s)Next hint in 10 s.*[→↓]`)
		if strings.ContainsAny(friend.String(), "→↓") {
			t.Errorf("the opponent sees the hint:\n%s", friend)
		}
		ada.Wait(85 * time.Second)
		ada.Shows("Frenzy in 5")
		ada.Wait(5 * time.Second)
		ada.Shows("FRENZY ×2")
		ada.Wait(30 * time.Second)
		friend.Shows(`(?s)Draw.*Time is up`)
	})
}

func TestFourPlayersAndAWatcher(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		ada, friend := meet(a, 2)
		watcher := a.Visit(a.Player("cy"), 80, 24, "watch", "ada")
		ada.Shows("▶李")
		ada.Wait(20 * time.Second)
		friend.Press("esc", "q")
		ada.Shows("Left, 4th")
		ada.Shows("▶Quar… bot")
		ada.GoldenSizes("four")
		watcher.GoldenSizes("watching")
	})
}

func TestAPlayerWhoIsOutWatchesTheOthersLarge(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		ada, _ := meet(a, 2)
		ada.Press("hhhkkk")
		for i := 0; i < 200 && !strings.Contains(ada.String(), "Buried"); i++ {
			ada.Press("d")
			ada.Wait(match3.Pace.Duration())
		}
		ada.Wait(fallTime)
		ada.Shows(`(?s)ada Buried, 4th.*next board`)
		ada.GoldenSizes("out")
		ada.Shows(`(?m)^ *李李李李李李李李 {10}`)
		ada.Press("right")
		ada.Shows(`(?m)^ *Quartz \[bot\] {10}`)
		ada.Resize(120, 35)
		ada.Golden("out")
	})
}

func TestFiguresCountWithTheAnimation(t *testing.T) {
	board, err := match3.Deal(anyBoard, match3.Options{Colours: 6}, engine.SeedOf(1))
	if err != nil {
		t.Fatal(err)
	}
	var p pane
	var story match3.Log
	p.board.Show(board.Grid(), nil)
	p.Score = board.Play(board.Moves(nil)[0], &story).Points
	board.Plant([]match3.Pos{{Row: 7, Col: 0}, {Row: 7, Col: 5}}, match3.Stone, &story)
	p.Stones = board.Count(match3.Stone)
	p.board.Show(board.Grid(), story)
	p.count()
	if p.shown.score != 0 || p.shown.stones != 0 || p.threat() != 2 {
		t.Errorf("before anything has played: %+v", p.shown)
	}
	for now := time.Unix(1, 0); p.board.Busy(); now = now.Add(20 * time.Millisecond) {
		p.board.Tick(now, term.Look{})
		p.count()
		if p.shown.stones > 0 && p.shown.score != p.Score {
			t.Fatalf("the stones came before the points: %+v", p.shown)
		}
	}
	if p.shown.score != p.Score || p.shown.stones != 2 || p.threat() != 2 {
		t.Errorf("at the end: %+v", p.shown)
	}
}

func TestTheHelpShowsThePieces(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		ada := a.Visit(a.Player("ada"), 80, 24, "versus")
		ada.Press("?")
		ada.Shows(`(?s)stone:? +match beside.*row stripe.*column stripe.*bomb.*rainbow`)
	})
}

func TestARivalSitsBesideItsBoard(t *testing.T) {
	cabinets := Cabinets()
	c := cabinets[0]
	c.NewScene = func(stage *tui.Stage) tui.Scene { return newScene(stage, &rival{c.Match.Ladder[10], c.Faces[10]}) }
	screentest.Run(t, cabinets, func(_ *testing.T, a *screentest.Arcade) {
		ada, _ := meet(a, 0)
		ada.Shows(`(?s)Each move sets.*attack`)
		ada.Golden("rival")
	})
}

func TestABotIsMarkedInLettersAtEveryWidth(t *testing.T) {
	p := pane{name: "Sprocket" + cabinet.BotMark}
	for width := len("bot"); width < 20; width++ {
		if label := tui.FitName(p.name, width); !strings.Contains(label, "bot") || term.Width(label) > width {
			t.Errorf("in %d cells: %q", width, label)
		}
	}
}

func TestMonkey(t *testing.T) {
	screentest.Run(t, Cabinets(), func(_ *testing.T, a *screentest.Arcade) {
		ada, _ := meet(a, 2)
		ada.Monkey(1, 300)
	})
}
