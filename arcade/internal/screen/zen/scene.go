package zen

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/zen"
)

// scene is a board in a landscape. It lasts from one stretch to the next.
type scene struct {
	stage *tui.Stage
	board gems.Board
	view  zen.View
	// score and level are as far as the animation has come.
	score    int
	level    zen.Level
	backdrop backdrop
}

func newScene(stage *tui.Stage) tui.Scene {
	return &scene{stage: stage, board: gems.Board{NoCursor: stage.Watching()}}
}

func (s *scene) Show(view engine.View, events []engine.Event) {
	s.view = view.(zen.View)
	s.board.Show(s.view.Grid, events)
	for _, event := range events {
		if hint, ok := event.(zen.Hinted); ok {
			s.board.Hint(hint.Move.String())
		}
	}
	s.catchUp()
}

func (s *scene) Tick(now time.Time) {
	look := s.stage.Session.Look()
	s.board.Tick(now, look)
	s.catchUp()
	s.backdrop.prepare(s.scenery(look), s.stage.Session.Area(), look)
}

func (s *scene) catchUp() {
	s.score = s.view.Score - s.board.Pending()
	level := zen.LevelAt(s.score)
	if s.level.Number > 0 && level.Number > s.level.Number {
		s.board.Announce(words.Format("Level %d", level.Number))
	}
	s.level, s.board.Tint = level, placeOf(level.Number).tint
}

func (s *scene) Update(msg tea.Msg) {
	move, used := s.board.Handle(msg)
	if !used && tui.Pressed(msg) == tui.HintKey.Name {
		move = zen.Hint
	}
	if move != "" {
		s.stage.Session.Failed(s.stage.Play(move))
	}
}

func (s *scene) Busy(time.Time) bool { return s.board.Busy() }
func (s *scene) Cancel() bool        { return s.board.Cancel() }
func (s *scene) Keys() []tui.Key     { return s.board.Keys(gems.HintFooter) }

// scenery stands still within a level for a player who asks for less motion.
func (s *scene) scenery(look term.Look) scenery {
	if look.Calm {
		return sceneryAt(s.level.From)
	}
	return sceneryAt(s.score)
}

func (s *scene) Draw(c term.Canvas) {
	place, gained, length := placeOf(s.level.Number), s.score-s.level.From, s.level.To-s.level.From
	s.backdrop.draw(c, s.scenery(c.Look()))

	const plateRows, plateWidth = 2, 38
	size := gems.Fit(s.view.Grid, c.W, c.H-plateRows)
	w, h := gems.Room(c.Look(), s.view.Grid, size, c.W, c.H-plateRows)
	c = tui.Centered(c, max(w, plateWidth), h+plateRows)
	s.board.Draw(tui.Rows(c, plateRows, h), size)

	if ground := tui.Rows(c, 0, plateRows); c.Look().Page() {
		ground.EraseText()
		c.Plate(ground.Area().Box().Inset(0.2, 0), term.Plate{Fill: tui.Night})
	} else {
		ground.Fill(ground.Area(), ' ', tui.Plain.On(tui.Night))
	}
	plate := c.Sub(term.Rect{X: 1, W: c.W - 2, H: plateRows})
	x := plate.Text(0, 0, c.Sayf("Level %d", s.level.Number), tui.Bright) + 2
	end := plate.Right(plate.W, 0, words.Number(s.score), tui.Bright) - 1
	plate.Text(x, 0, term.Fit(c.Say(place.name), end-x), term.Fg(place.tint))
	end = plate.Right(plate.W, 1, c.Sayf("%d to go", length-gained), tui.Dim) - 1
	tui.Meter(plate.Sub(term.Rect{Y: 1, W: end, H: 1}), gained, length, place.tint)
}
