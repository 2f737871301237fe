package battle

import (
	"regexp"
	"strconv"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	battles "gemfall/arcade/internal/cabinet/battle"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/engine/battle"
	"gemfall/engine/match3"
)

// autopilot plays a visit's battle with the mouse and the number keys, reading
// the game as a watcher does.
type autopilot struct {
	*screentest.Visit
	watcher *play.Viewer
	frame   runner.Frame
}

func newAutopilot(t *testing.T, a *screentest.Arcade, v *screentest.Visit) *autopilot {
	t.Helper()
	watcher, err := a.Player("onlooker").Matches.Watch(v.Player.Account.Name())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(watcher.Leave)
	return &autopilot{Visit: v, watcher: watcher}
}

func (p *autopilot) view() battle.View {
	if frame, fresh, _ := p.watcher.Next(); fresh {
		p.frame = frame
	}
	return p.frame.View.(battle.View)
}

// clickCell knows where the board lies at 80×24.
func (p *autopilot) clickCell(at match3.Pos) { p.Click(24+5*at.Col, 2+2*at.Row) }

// until plays on until the screen matches a pattern.
func (p *autopilot) until(pattern string) {
	wanted, mine := regexp.MustCompile(pattern), regexp.MustCompile(`Your turn`)
	for range 600 {
		p.Wait(700 * time.Millisecond)
		if wanted.MatchString(p.String()) {
			break
		}
		if mine.MatchString(p.String()) {
			p.move(p.view())
		}
	}
	p.Shows(pattern)
}

func (p *autopilot) move(v battle.View) {
	me := v.Fighters[v.Mover]
	for i, s := range me.Skills {
		if me.Affords(s) && !v.HasCast {
			p.Press(strconv.Itoa(i + 1))
			return
		}
	}
	move, _ := v.Hint()
	p.clickCell(move.From)
	p.clickCell(move.To)
}

// veteran has won every stage before the given one, and has diamonds and a full set of skills.
func veteran(t *testing.T, player *hall.Visit, stage int) *hall.Visit {
	t.Helper()
	edit(t, player, func(c *battle.Career) error {
		c.Experience, c.Diamonds, c.Slots = 5000, 5, battle.MaxSlots
		c.Carried = []string{"fireball", "gold_rush", "cinders", "stoneskin", "spring"}
		for i, id := range append([]string{"mend"}, c.Carried...) {
			c.Skills[id] = 1 + i%battle.MaxSkillLevel
		}
		for i := range stage - 1 {
			c.Stars[i] = 2 + i%2
		}
		return nil
	})
	return player
}

func edit(t *testing.T, player *hall.Visit, change func(*battle.Career) error) {
	t.Helper()
	if err := player.Change(func(l *cabinet.Ledger) error { return battles.ChangeCareer(l, change) }); err != nil {
		t.Fatal(err)
	}
}

func careerOf(t *testing.T, player *hall.Visit) battle.Career {
	t.Helper()
	career, err := battles.LoadCareer(player.Progress())
	if err != nil {
		t.Fatal(err)
	}
	return career
}
