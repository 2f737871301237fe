package campaign

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
	"gemfall/engine/match3"
)

const (
	// idleHint is how long a player may look before a move is pointed out.
	idleHint = 8 * engine.Second
	// lastLook is how long the final board stays in view before the result.
	lastLook = 500 * time.Millisecond
)

// scene shows one game of any of the three modes.
type scene struct {
	stage       *tui.Stage
	view        rules.View
	wording     campaign.Wording
	board       gems.Board
	tally       tally
	chart       chart
	place       *landscape
	tutor       tutor
	legend      legend
	legendSlots int
	// views counts those shown, and reached is what the tally and the legend stand for.
	views        int
	reached      progress
	healthChange healthChange
	debuts       debuts
	// untutored is true in a pack, whose first level is no first lesson.
	untutored bool
	// intro is set while the opening card shows a new piece.
	intro *intro
	// opening is true while the card of goals lies over the board.
	opening bool
	// starless is true in a [Round].
	starless bool
	// sharedHealth, if set, draws the health of a boss that is fought for damage and not for points.
	sharedHealth func(c term.Canvas, damage int)
	// multiplier is Blitz's as of the last tick, and otherwise 1.
	multiplier int

	// leaders and best are the scores to beat, as they stood when the game began.
	leaders []cabinet.Row
	best    int
	bonus   words.Text // what the end of the game paid
	// nudge is the game time at which to point out a move, or [engine.Never].
	nudge engine.Millis
	// lastMoved is when the board was last seen moving.
	lastMoved time.Time
}

func (d debuts) newScene(stage *tui.Stage) tui.Scene {
	return &scene{stage: stage, multiplier: 1, debuts: d}
}

func (s *scene) Show(view engine.View, events []engine.Event) {
	before := s.view
	s.view = view.(rules.View)
	s.board.Show(s.view.Grid, narrated(events))
	s.tally.note(s.view, events)
	s.views++
	if before.Grid == nil {
		s.setUp()
	} else {
		s.chart.note(before.Score, s.view.Score)
	}
	if before.Grid == nil || s.view.Score != before.Score || s.view.CanShuffle != before.CanShuffle {
		s.bonus = ""
		s.board.Hint("")
		s.awaitMove()
		s.tutor.advance(s.view)
		if s.tutor.pointing() {
			s.hint(s.tutor.move)
		}
	}
	if s.view.Hint != nil {
		s.hint(*s.view.Hint)
	}
	for _, event := range events {
		s.notice(event)
	}
}

func (s *scene) setUp() {
	s.wording = campaign.WordingIn(s.view)
	switch s.view.Mode {
	case rules.DailyMode:
		s.place = &dawn
	case rules.BlitzMode:
		s.place = &storm
	default:
		s.place = worldOf(s.view.World).landscape
	}
	s.board.Tint, s.board.NoCursor = s.place.tint, s.stage.Watching()
	s.legend, s.legendSlots = legendOf(s.view), legendSlots(s.view)
	s.tally.rewind(s.view, nil)
	progress := s.stage.Session.Progress()
	if board := s.stage.Plan.Board; board != "" {
		s.leaders = winners(progress.Leaders(board, mostLeaders))
	}
	if s.stage.Watching() {
		return
	}
	best, _ := progress.Best(s.stage.Plan.Board)
	if s.view.Mode != rules.LevelMode || best.Tier == campaign.WinTier {
		s.best = best.Points
	}
	s.opening = s.view.Mode != rules.BlitzMode && s.view.Score == 0
	s.tutor.on = !s.untutored && s.view.Level == 1 && s.best == 0 && !s.stage.Plan.SkipsProgress()
	// The first lesson is a single key.
	if move, ok := s.view.Suggest(); ok && s.tutor.on {
		s.board.SetCursor(move.From)
	}
	if s.opening && !s.tutor.on && best.Tier != campaign.WinTier {
		s.introduce()
	}
	if s.stage.Session.Look().Spoken {
		s.opening = false // all that the card has is spoken
	}
}

// introduce has the opening card show the level's new piece, if it has one.
func (s *scene) introduce() {
	kind, ok := s.debuts[s.view.Level]
	if !ok || s.view.Boss != nil || s.stage.Ghost != nil {
		return
	}
	intro, err := newIntro(kind, s.stage.Session.Now())
	s.stage.Session.Failed(err)
	s.intro = intro
}

// awaitMove starts the wait after which an idle player is shown a move.
func (s *scene) awaitMove() {
	s.nudge = engine.Never
	if session := s.stage.Session; !s.stage.Watching() && !s.opening && !session.Progress().Settings().NoHints {
		s.nudge = s.stage.Clock(session.Now()) + idleHint
	}
}

func (s *scene) hint(move match3.Move) {
	s.board.Hint(move.String())
	s.nudge = engine.Never
}

func (s *scene) askForHint() {
	if s.view.Hint == nil {
		s.stage.Session.Failed(s.stage.Play(rules.Hint))
	}
	if s.view.Hint != nil {
		s.stage.Session.Tell(gems.Advice(*s.view.Hint))
	}
}

func (s *scene) notice(event engine.Event) {
	switch e := event.(type) {
	case rules.Boosted:
		s.board.Announce(words.Join(" ", heats[e.Multiplier].word, words.Verbatim("×"+words.Number(e.Multiplier))))
	case rules.TimeBonus:
		s.bonus = words.Plural(e.Seconds, "%d second left: +%d", "%d seconds left: +%d", e.Seconds, e.Points)
	case rules.Finale:
		s.bonus = "Last blasts!"
		if e.Moves > 0 {
			s.bonus = words.Plural(e.Moves,
				"Finale! %d move left: +%d", "Finale! %d moves left: +%d", e.Moves, e.Points)
		}
	}
}

func (s *scene) Tick(now time.Time) {
	clock := s.stage.Clock(now)
	s.multiplier = 1
	if clock < s.view.MultiplierEnds {
		s.multiplier = s.view.Multiplier
	}
	if clock >= s.nudge {
		move, _ := s.view.Suggest()
		s.hint(move)
	}
	if s.board.Busy() {
		s.lastMoved = now
	}
	s.board.Heat = s.multiplier - 1
	s.board.Tick(now, s.stage.Session.Look())
	if reached := (progress{s.views, len(s.board.PendingEvents()), s.board.Busy()}); reached != s.reached {
		s.reached = reached
		s.updateFigures(now)
	}
	if s.intro != nil {
		s.intro.tick(now, s.stage.Session.Look())
	}
}

// progress is how far a game and its animation have come.
type progress struct {
	views, pendingEvents int
	busy                 bool
}

func (s *scene) updateFigures(now time.Time) {
	if !s.board.Busy() {
		s.legend = legendOf(s.view)
	}
	boss := s.tally.boss
	s.tally.rewind(s.view, s.board.PendingEvents())
	if s.view.Boss != nil {
		s.watchBoss(boss, now)
	}
}

func (s *scene) Update(msg tea.Msg) {
	if s.opening && !s.dismiss(msg) {
		return
	}
	switch tui.Pressed(msg) {
	case tui.HintKey.Name:
		s.askForHint()
	case shuffleKey.Name:
		s.stage.Session.Failed(s.stage.Play(rules.Shuffle))
	default:
		// Only a key mashed ahead of the pace is refused, and that needs no telling.
		if move, _ := s.board.Handle(msg); move != "" {
			_ = s.stage.Play(move)
		}
	}
}

// Cancel makes the scene a [tui.Canceller].
func (s *scene) Cancel() bool {
	if s.opening {
		s.begin()
		return true
	}
	return s.board.Cancel()
}

func (s *scene) Busy(now time.Time) bool { return s.board.Busy() || now.Sub(s.lastMoved) < lastLook }

var (
	shuffleKey    = tui.Key{Name: "m", Does: "mix"}
	shuffleFooter = gems.Footer(tui.HintKey, shuffleKey)
)

func (s *scene) Keys() []tui.Key {
	switch {
	case s.opening && !s.stage.Session.Look().HasKeys():
		return openingButtons
	case s.opening:
		return openingKeys
	case s.view.CanShuffle:
		return s.board.Keys(shuffleFooter)
	}
	return s.board.Keys(gems.HintFooter)
}

// note returns the line that goes with the board, and whether it matters enough
// to cover something else where there is no room for it.
func (s *scene) note(look term.Look) (text words.Text, urgent bool) {
	switch lesson := s.tutor.lesson(&s.board, look); {
	case s.opening:
		return "", false
	case s.bonus != "" && s.tally.ended:
		return s.bonus, true
	case lesson != "":
		return lesson, true
	}
	return s.wording.Tip, false
}
