package battle

import (
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/battle"
)

// scene shows one battle of either cabinet.
type scene struct {
	stage   *tui.Stage
	draft   *draft
	board   gems.Board
	scenery scenery

	// view is the newest, which the playback lags behind.
	view battle.View
	playback

	showsFoe bool // the list of skills is the foe's or, on a touch screen, both are shown
}

func newScene(stage *tui.Stage) tui.Scene {
	return &scene{stage: stage, draft: newDraft(stage), board: gems.Board{Theme: gemTheme, NoCursor: stage.Watching()}}
}

// near is the seat at the left: the viewer's, if they have one.
func (s *scene) near() engine.Seat { return max(s.stage.Seat, 0) }

// seats are from left to right.
func (s *scene) seats() [2]engine.Seat { return [2]engine.Seat{s.near(), 1 - s.near()} }

// name is a monster's name in the reader's language, or a player's with any mark of a bot.
func (s *scene) name(c term.Canvas, seat engine.Seat) string {
	return c.Say(s.who(seat))
}

func (s *scene) who(seat engine.Seat) words.Text {
	if name := s.view.Fighters[seat].Name; name != "" {
		return words.Lookup(name)
	}
	return words.Verbatim(s.stage.Players[seat])
}

func (s *scene) Show(view engine.View, events []engine.Event) {
	v := view.(battle.View)
	if v.Draft != nil {
		s.view, s.shown = v, v
		s.draft.show(v)
		return
	}
	if s.shown.Board == nil {
		s.begin(v)
	}
	if v.Stage == 0 && v.Mover == s.stage.Seat && (v.Turn != s.view.Turn || s.view.Draft != nil) {
		s.stage.Cue(term.Call)
	}
	if v.Announced == "" && s.view.Announced != "" {
		s.board.Hint("")
	}
	s.view = v
	s.board.Show(v.Board, s.queue(v, events))
	if v.Announced != "" {
		s.board.Hint(v.Announced)
	} else if s.teaching() && v.Turn == 1 {
		s.hint()
	}
}

func (s *scene) begin(v battle.View) {
	s.shown, s.scenery = v, duelScenery
	if v.Stage > 0 {
		s.scenery = sceneries[battle.StageAt(v.Stage).Chapter.ID]
	}
	s.board.Tint = s.scenery.sky[2]
}

func (s *scene) Tick(now time.Time) {
	s.board.Tick(now, s.stage.Session.Look())
	s.advance(s.board.PendingEvents(), now)
	if !s.board.Busy() {
		s.arrive(s.view)
	}
}

func (s *scene) myTurn() bool { return s.view.Mover == s.stage.Seat }

func (s *scene) Update(msg tea.Msg) {
	if s.view.Draft != nil {
		s.draft.update(msg)
		return
	}
	key := tui.Pressed(msg)
	if move, _ := s.board.Handle(msg); move != "" {
		s.play(move)
	} else if n, err := strconv.Atoi(key); err == nil {
		s.cast(n - 1)
	} else if key == "tab" {
		s.showsFoe = !s.showsFoe
	} else if key == "t" {
		s.hint()
	}
}

// PointAt shows where a move that is played back is about to be made.
func (s *scene) PointAt(move string) {
	if s.view.Draft == nil {
		s.board.Hint(move)
	}
}

func (s *scene) hint() {
	if move, ok := s.view.Hint(); ok && s.myTurn() {
		s.board.Hint(move.String())
		s.stage.Session.Tell(gems.Advice(move))
	} else if !s.myTurn() {
		s.stage.Session.Tell("Not your turn")
	}
}

func (s *scene) cast(slot int) {
	if skills := s.view.Fighters[s.stage.Seat].Skills; slot >= 0 && slot < len(skills) {
		s.play("cast " + skills[slot].ID)
	}
}

func (s *scene) play(move string) {
	if !s.myTurn() {
		s.board.Announce("Not your turn")
		s.stage.Session.Tell("Not your turn")
		return
	}
	s.board.Skip()
	s.Tick(s.stage.Session.Now())
	s.showsFoe = false
	if err := s.stage.Play(move); err != nil {
		s.stage.Session.Notify(refusalText(err))
	}
}

func (s *scene) Busy(now time.Time) bool {
	return s.board.Busy() || s.behind || s.reactions[0].playing(now) || s.reactions[1].playing(now)
}

func (s *scene) Keys() []tui.Key {
	if s.view.Draft != nil {
		return s.draft.keys()
	}
	look, keys := s.stage.Session.Look(), []tui.Key{tui.HintKey}
	if look.Touch {
		return s.board.Keys(gems.Footer(tui.HintKey, tui.Key{Name: "tab", Does: "skills"}))
	}
	// Each skill has a key of its own while it can be cast, so that a menu can offer it too.
	var casts []tui.Key
	for i, skill := range s.shown.Fighters[s.near()].Skills {
		if castable(&s.shown, s.near(), skill) {
			casts = append(casts, tui.Key{Name: strconv.Itoa(i + 1), Does: skillName(skill)})
		}
	}
	if look.Spoken {
		return append(keys, casts...)
	}
	return s.board.Keys(gems.Footer(append(casts, keys...)...))
}

// castable reports whether a seat could cast a skill at this moment.
func castable(v *battle.View, seat engine.Seat, skill battle.Skill) bool {
	return v.Mover == seat && !v.HasCast && v.Fighters[seat].Affords(skill)
}

// Cancel makes the scene a [tui.Canceller].
func (s *scene) Cancel() bool {
	if s.view.Draft != nil {
		return s.draft.cancel()
	}
	if s.showsFoe && s.stage.Session.Look().Touch {
		s.showsFoe = false
		return true
	}
	return s.board.Cancel()
}

func (s *scene) Draw(c term.Canvas) {
	switch {
	case s.view.Draft != nil:
		s.draft.draw(c)
	case c.Look().Touch:
		s.drawTouched(c)
	case c.W >= largeWidth && c.H >= largeHeight:
		s.drawLarge(c)
	case c.W >= 80 && c.H >= 22:
		s.drawWide(c)
	default:
		s.drawNarrow(c)
	}
}
