package ingame

import (
	"errors"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// game is a live game, for a player or a watcher. The cabinet's scene draws
// the game itself; everything round it is here.
type game struct {
	session *Pages
	viewer  *play.Viewer
	cab     *tui.Cabinet
	stage   *tui.Stage
	title   words.Text
	scene   tui.Scene
	frame   runner.Frame
	menu    tui.Menu
	room    Room   // nil for a solo game
	ghost   *ghost // nil except in a race

	followed string // the player whom a watcher asked for
	leaving  bool   // asking whether to give up a game that cannot pause
	skipped  bool   // the last animation was cut short
	behind   bool   // paused only while the help or a question lies over it
	result   *result
	typed    []tea.Msg // between two stretches of an endless game
}

func newGame(s *Pages, viewer *play.Viewer, rival *ghost) *game {
	p := &game{session: s, ghost: rival, viewer: viewer, cab: s.Cabinet(viewer.Game.Cabinet.Name)}
	p.stage = &tui.Stage{Session: s.Session, Seat: viewer.Seat, Plan: viewer.Game.Plan, Play: p.move}
	p.title = titleOf(&p.stage.Plan)
	p.stage.Clock = func(now time.Time) engine.Millis { return p.frame.Clock(now) }
	for _, seat := range viewer.Game.Seats() {
		p.stage.Players = append(p.stage.Players, seat.Label())
	}
	if rival != nil {
		p.stage.Ghost = &rival.Ghost
	}
	if !p.stage.Watching() {
		s.seated++
	}
	p.scene = p.cab.NewScene(p.stage)
	return p
}

func newWatch(s *Pages, viewer *play.Viewer, name string) *game {
	p := newGame(s, viewer, nil)
	p.followed = name
	return p
}

func (p *game) Close() {
	p.viewer.Leave()
	if !p.stage.Watching() {
		p.session.seated--
	}
}

func (p *game) move(move string) error {
	err := p.viewer.Play(move)
	_ = p.pull() // an end is noticed with the notice that it sends
	return err
}

// pull takes the newest frame, and returns why there will be no more, if so.
func (p *game) pull() error {
	frame, fresh, err := p.viewer.Next()
	if fresh {
		p.frame = frame
		p.scene.Show(frame.View, frame.Events)
		p.narrate(frame.Events)
	}
	return err
}

// maxTyped is more than can be typed while a stretch is saved.
const maxTyped = 16

func (p *game) endless() bool { return p.stage.Plan.Endless }

func (p *game) pausable() bool {
	return !p.stage.Watching() && p.room == nil && !p.stage.Plan.NoPause
}

func (p *game) setPaused(paused bool) {
	if p.pausable() && p.viewer.Pause(paused) == nil {
		p.menu = tui.Menu{}
	}
	_ = p.pull()
}

func (p *game) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tui.Hidden:
		if !p.frame.Paused {
			p.behind = !p.session.TooSmall()
			p.setPaused(true)
		}
	case tui.Away:
		if !p.frame.Paused {
			p.setPaused(true)
		}
	case tui.Shown:
		if p.behind {
			p.behind = false
			p.setPaused(false)
		}
		return p.refresh()
	case notice.FrameReady, notice.LobbyChanged:
		return p.refresh()
	case tui.Command:
		p.answer(msg)
	case tui.Tick:
		return p.tick(msg.Now)
	case tea.KeyPressMsg, tea.MouseMsg, tui.Pointer:
		return p.input(msg)
	}
	return nil
}

func (p *game) input(msg tea.Msg) tea.Cmd {
	switch key := tui.Pressed(msg); {
	case p.result != nil:
		return p.result.update(msg)
	case p.stage.Watching() || p.frame.Unsaved:
		if key == "esc" {
			return p.session.Pop()
		}
	case p.frame.Over && p.endless():
		p.typed = append(p.typed[:min(len(p.typed), maxTyped-1)], msg)
	case p.frame.Over:
		p.skipped = p.skipped || key == "esc" || tui.Chosen(msg)
	case key == "esc" && p.cancel():
	case key == "esc" && p.stage.Plan.Test && !p.frame.Paused:
		shown := p.viewer.Game
		return tea.Batch(p.session.Pop(), p.session.giveUp(play.Unfinished{ID: shown.ID, Cabinet: shown.Cabinet}, nil))
	case key == "esc" || key == "p" && p.pausable():
		p.leaving, p.menu = !p.leaving && !p.pausable(), tui.Menu{}
		p.setPaused(!p.frame.Paused)
	case p.frame.Paused || p.leaving:
		return p.menu.Update(msg, p.choices())
	case tui.Chosen(msg) && p.frame.Countdown(p.session.Now()) > 0: // it is meant to skip the count
	default:
		p.scene.Update(p.session.InPlay(msg))
	}
	return nil
}

// cancel gives Esc to a scene that is in the middle of a move.
func (p *game) cancel() bool {
	scene, ok := p.scene.(tui.Canceller)
	return ok && !p.frame.Paused && !p.leaving && scene.Cancel()
}

func (p *game) refresh() tea.Cmd {
	s := p.session
	// On a closing server the visit is about to end, with a reason of its own.
	if err := p.pull(); err != nil && !errors.Is(err, runner.ErrEnded) && s.hall.Ending() == nil {
		s.Failed(err)
		return s.Close(p)
	} else if p.followed != "" && p.frame.Over && s.OnTop(p) {
		return p.follow()
	}
	return nil
}

// tick lets the scene's last animation play before the result.
func (p *game) tick(now time.Time) tea.Cmd {
	if p.frame.Paused {
		return nil
	}
	if p.ghost != nil {
		p.ghost.keepUp(p.frame, now)
	}
	p.scene.Tick(now)
	if p.result != nil && p.room != nil {
		p.result.content = p.result.card()
	}
	if p.result != nil || p.frame.Outcome == nil || p.endless() && p.stage.Watching() || p.session.Waiting() {
		return nil
	}
	receipt := p.viewer.Receipt()
	if receipt.Continue && !p.skipped {
		if len(receipt.Earned) > 0 {
			p.session.Notify(words.Join(" · ", receipt.Earned...))
		}
		return p.carryOn(receipt.Next)
	}
	if p.skipped || !p.scene.Busy(now) {
		p.session.Cue(p.verdict())
		p.result = &result{game: p, outcome: p.frame.Outcome, receipt: receipt, shown: now, pressed: now}
		p.result.content, p.result.footer = p.result.card(), p.result.keys()
	}
	return nil
}

// verdict is the sound of a finished game.
func (p *game) verdict() term.Sound {
	switch {
	case p.stage.Watching():
		return term.Call
	case p.frame.Outcome.Results[p.stage.Seat].Won:
		return term.Win
	}
	return term.Lose
}

// Place is part of [tui.Place].
func (p *game) Place() string {
	switch {
	case p.followed != "":
		return "watch " + p.followed
	case p.room == nil && !p.stage.Watching():
		return "resume " + p.cab.Name
	case !p.stage.Watching() && !p.frame.Over:
		return "rejoin"
	}
	return ""
}

// carryOn starts the next level in the same scene. If that fails, the result card shows after all.
func (p *game) carryOn(level string) tea.Cmd {
	s := p.session
	p.skipped = true
	var next *play.Viewer
	return s.Await(func() error {
		id, err := s.hall.Games.Start(p.cab.Cabinet, level, "")
		if err == nil {
			next, err = s.hall.Games.Sit(id)
		}
		return err
	}, func() tea.Cmd {
		p.viewer.Leave()
		p.viewer, p.stage.Plan, p.skipped = next, next.Game.Plan, false
		p.title = titleOf(&p.stage.Plan)
		cmd, typed := p.refresh(), p.typed
		p.typed = nil
		for _, msg := range typed {
			cmd = tea.Batch(cmd, p.input(msg))
		}
		return cmd
	})
}

// follow takes a watcher along into the next game of the same player, once there is one.
func (p *game) follow() tea.Cmd {
	viewer, err := p.session.hall.Matches.Watch(p.followed)
	if err != nil {
		return nil
	}
	if viewer.Game == p.viewer.Game {
		viewer.Leave()
		return nil
	}
	if p.endless() && viewer.Game.Cabinet == p.viewer.Game.Cabinet {
		p.viewer.Leave()
		p.viewer, p.result = viewer, nil
		return p.refresh()
	}
	return p.session.Replace(newWatch(p.session, viewer, p.followed))
}

func titleOf(plan *cabinet.Plan) words.Text {
	switch {
	case plan.Race != "":
		return words.Format("Race: %s", plan.Title.Text())
	case plan.Retry != "":
		return words.Format("Unranked: %s", plan.Title.Text())
	default:
		return plan.Title.Text()
	}
}

func (p *game) Chrome() tui.Chrome {
	chrome := tui.Chrome{Title: p.title, Cabinet: p.cab, Back: "back", Live: p.followed != "" && p.frame.Over}
	if scene, ok := p.narrator(); ok {
		chrome.Commands = words.Join("\n", scene.Commands(), gameCommands)
	}
	if p.frame.Paused {
		chrome.Status = "Paused"
	} else if p.frame.Watchers > 0 {
		chrome.Status = words.Format("%d watching", p.frame.Watchers)
	}
	if p.stage.Watching() {
		chrome.Title = words.Format("Watching %s: %s", p.stage.Players[0], chrome.Title)
	} else if !p.pausable() && !p.frame.Over {
		chrome.Warning = "The game goes on! Go back to it."
	}
	switch {
	case p.result != nil:
		chrome.Keys = p.result.footer
	case p.stage.Watching() || p.frame.Unsaved:
	case p.frame.Over && !p.endless():
		chrome.Keys, chrome.Back = []tui.Key{{Name: "enter", Does: "skip"}}, "skip"
	case p.frame.Paused || p.leaving:
		chrome.Keys, chrome.Back = tui.MenuKeys, "resume"
	case p.stage.Plan.Test:
		chrome.Keys = p.session.KeysInPlay(p.scene.Keys())
	case p.pausable():
		chrome.Keys, chrome.Back = p.session.KeysInPlay(p.scene.Keys()), "pause"
	default:
		chrome.Keys, chrome.Back = p.session.KeysInPlay(p.scene.Keys()), "leave"
	}
	if last := len(chrome.Keys) - 1; last >= 0 && chrome.Keys[last].Name == "esc" {
		chrome.Keys, chrome.Back = chrome.Keys[:last], chrome.Keys[last].Does
	}
	return chrome
}

func (p *game) Draw(c term.Canvas) {
	if p.frame.Paused {
		p.drawPause(c)
		return
	}
	p.drawScene(c)
	switch {
	case p.result != nil:
		p.result.draw(c)
	case p.frame.Unsaved:
		tui.PushBack(c)
		tui.DrawDialog(
			c,
			"Not saved yet",
			"The arcade cannot save your result right now. It keeps trying, and shows the result "+
				"once that works. You can leave meanwhile.",
			&p.menu,
			[]tui.Item{{Label: "Leave", Value: "esc", Do: p.session.Pop}},
		)
	case p.frame.Over && p.endless():
	case p.frame.Over:
		c.RedrawIn(100 * time.Millisecond)
	case p.leaving:
		tui.PushBack(c)
		tui.DrawDialog(c, "Leave the game?", p.leavingCosts(), &p.menu, p.choices())
	default:
		if p.ghost != nil {
			p.ghost.redraw(c, p.stage, p.frame)
		}
		p.drawWaits(c)
	}
}

// drawWaits shows the countdown, and who has dropped.
func (p *game) drawWaits(c term.Canvas) {
	if left := p.frame.Countdown(c.Now()); left > 0 {
		over := c
		if field, ok := tui.Playfield(c); ok {
			over = c.Sub(field)
		}
		tui.Banner(
			tui.Card(tui.Centered(over, 11, tui.BannerHeight+2), "", tui.Gold),
			words.Format("%d", countDown(c, left)),
			tui.Gold,
		)
	}
	y := 0
	for seat, until := range p.frame.AwayUntil {
		if left := until.Sub(c.Now()); left > 0 {
			c.Center(
				y,
				c.Sayf(" %s dropped: %d s ", p.stage.Players[seat], countDown(c, left)),
				term.Style{Fg: tui.Night, Bg: tui.Blue},
			)
			y++
		}
	}
}

// countDown rounds a time left up, and asks for a frame when the answer will change.
func countDown(c term.Canvas, left time.Duration) int {
	c.RedrawIn((left-1)%time.Second + 1)
	return int((left + time.Second - 1) / time.Second)
}
