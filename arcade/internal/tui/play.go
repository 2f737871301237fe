package tui

import (
	"errors"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/term"
	"gemfall/engine"
)

// play is a live game, for a player or a watcher. The cabinet's scene draws
// the game itself; everything round it is here.
type play struct {
	session *Session
	viewer  *hall.Viewer
	cab     *Cabinet
	stage   *Stage
	scene   Scene
	frame   hall.Frame
	menu    Menu

	followed string // the player whom a watcher asked for
	leaving  bool   // asking whether to give up a game that cannot pause
	skipped  bool   // the last animation was cut short
	result   *result
}

func newPlay(s *Session, viewer *hall.Viewer) *play {
	game := viewer.Game
	p := &play{session: s, viewer: viewer, cab: s.Cabinet(game.Cabinet.Name)}
	p.stage = &Stage{Session: s, Seat: viewer.Seat, Plan: game.Plan, Play: p.move}
	p.stage.Clock = func(now time.Time) engine.Millis { return p.frame.Clock(now) }
	for _, player := range game.Players {
		p.stage.Players = append(p.stage.Players, player.Label())
	}
	p.scene = p.cab.NewScene(p.stage)
	return p
}

func newWatch(s *Session, viewer *hall.Viewer, name string) *play {
	p := newPlay(s, viewer)
	p.followed = name
	return p
}

func (p *play) close() { p.viewer.Leave() }

func (p *play) move(move string) error {
	err := p.viewer.Play(move)
	_ = p.pull() // an end is noticed with the Changed that it sends
	return err
}

// pull takes the newest frame, and returns why there will be no more, if so.
func (p *play) pull() error {
	frame, fresh, err := p.viewer.Next()
	if fresh {
		p.frame = frame
		p.scene.Show(frame.View, frame.Events)
	}
	return err
}

func (p *play) pausable() bool {
	return !p.stage.Watching() && p.cab.Solo != nil && !p.stage.Plan.NoPause
}

// running reports whether the viewer is in a game whose clock has not stopped.
func (p *play) running() bool { return !p.stage.Watching() && !p.frame.Paused && !p.frame.Over }

func (p *play) setPaused(paused bool) {
	if p.pausable() && p.viewer.Pause(paused) == nil {
		p.menu = Menu{}
	}
	_ = p.pull()
}

// lookAway stops the clock, if it can be, while the game is not on screen.
func (p *play) lookAway() {
	if !p.frame.Paused {
		p.setPaused(true)
	}
}

func (p *play) Update(msg tea.Msg) {
	switch msg.(type) {
	case Shown, Changed:
		p.refresh()
		return
	}
	key := Pressed(msg)
	switch {
	case p.result != nil:
		p.result.update(msg)
	case p.stage.Watching() || p.frame.Unsaved:
		if key == "esc" {
			p.session.Pop()
		}
	case p.frame.Over:
		p.skipped = p.skipped || key == "esc" || Chosen(msg)
	case key == "esc" && p.cancel():
	case key == "esc" || key == "p" && p.pausable():
		p.leaving, p.menu = !p.leaving && !p.pausable(), Menu{}
		p.setPaused(!p.frame.Paused)
	case p.frame.Paused || p.leaving:
		p.menu.Update(msg, p.choices())
	default:
		p.scene.Update(msg)
	}
}

// cancel gives Esc to a scene that is in the middle of a move.
func (p *play) cancel() bool {
	scene, ok := p.scene.(Canceller)
	return ok && !p.frame.Paused && !p.leaving && scene.Cancel()
}

func (p *play) refresh() {
	err := p.pull()
	if p.session.tooSmall() {
		p.lookAway()
	}
	// On a closing server the visit is about to end, with a reason of its own.
	if err != nil && !errors.Is(err, hall.ErrEnded) && p.session.Player.Context().Err() == nil {
		p.session.Pop()
		p.session.Failed(err)
	} else if p.followed != "" && p.frame.Over {
		p.follow()
	}
}

// follow takes a watcher along into the next game of the same player, once there is one.
func (p *play) follow() {
	viewer, err := p.session.Player.Watch(p.followed)
	if err != nil {
		return
	}
	if viewer.Game == p.viewer.Game {
		viewer.Leave()
		return
	}
	p.session.Replace(newWatch(p.session, viewer, p.followed))
}

func (p *play) Chrome() Chrome {
	chrome := Chrome{Title: p.stage.Plan.Title, Cabinet: p.cab, Back: "back", Live: p.followed != "" && p.frame.Over}
	if p.frame.Paused {
		chrome.Status = "Paused"
	} else if p.frame.Watchers > 0 {
		chrome.Status = cabinet.Number(p.frame.Watchers) + " watching"
	}
	if p.stage.Watching() {
		chrome.Title = "Watching " + p.stage.Players[0] + ": " + chrome.Title
	}
	switch {
	case p.result != nil:
		chrome.Keys = p.result.keys()
	case p.stage.Watching() || p.frame.Unsaved:
	case p.frame.Over:
		chrome.Keys, chrome.Back = []Key{{"enter", "skip"}}, "skip"
	case p.frame.Paused || p.leaving:
		chrome.Keys, chrome.Back = MenuKeys, "resume"
	case p.pausable():
		chrome.Keys, chrome.Back = p.scene.Keys(), "pause"
	default:
		chrome.Keys, chrome.Back = p.scene.Keys(), "leave"
	}
	if last := len(chrome.Keys) - 1; last >= 0 && chrome.Keys[last].Name == "esc" {
		chrome.Keys, chrome.Back = chrome.Keys[:last], chrome.Keys[last].Does
	}
	return chrome
}

func (p *play) Draw(c term.Canvas) {
	s := p.session
	if p.frame.Paused {
		p.drawPause(c)
		return
	}
	p.scene.Draw(c)
	if p.result == nil && p.frame.Outcome != nil && (p.skipped || !p.scene.Busy(c.Now())) {
		p.result = newResult(p)
	}
	switch {
	case p.result != nil:
		p.cover(c)
		p.result.draw(c)
	case p.frame.Unsaved:
		p.cover(c)
		s.drawDialog(c, "Not saved yet", "The arcade cannot save your result right now. It keeps trying, and shows the result "+
			"once that works. You can leave meanwhile.", &p.menu, []Item{{Label: "Leave", Value: "esc", Do: s.Pop}})
	case p.frame.Over:
		c.RedrawIn(100 * time.Millisecond)
	case p.leaving:
		p.cover(c)
		s.drawDialog(c, "Leave the game?", "The clock is still running.", &p.menu, p.choices())
	default:
		p.drawWaits(c)
	}
}

// cover dims the scene and takes its clicks away, for something to lie on top.
func (p *play) cover(c term.Canvas) {
	pushBack(c)
	p.session.hotspots = p.session.hotspots[:0]
}

// drawWaits shows the countdown, and who has dropped.
func (p *play) drawWaits(c term.Canvas) {
	if left := p.frame.Countdown(c.Now()); left > 0 {
		Banner(Card(Centered(c, 11, BannerHeight+2), "", Gold), fmt.Sprint(countDown(c, left)), Gold)
	}
	y := 0
	for seat, until := range p.frame.AwayUntil {
		if left := until.Sub(c.Now()); left > 0 {
			c.Center(y, fmt.Sprintf(" %s dropped: %d s ", p.stage.Players[seat], countDown(c, left)), term.Style{Fg: Night, Bg: Blue})
			y++
		}
	}
}

// countDown rounds a time left up, and asks for a frame when the answer will change.
func countDown(c term.Canvas, left time.Duration) int {
	c.RedrawIn((left-1)%time.Second + 1)
	return int((left + time.Second - 1) / time.Second)
}
