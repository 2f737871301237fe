package expedition

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/expedition"
)

// settleTime is how long a choice that follows a board ignores Enter, which was meant for that board.
const settleTime = 400 * time.Millisecond

// The board stands still for so many beats before a perk acts, and once it is cleared.
const perkBeats, clearedBeats = 2, 8

// scene shows one run: a board, or the choice between two of them.
type scene struct {
	stage *tui.Stage
	view  rules.View
	round *campaign.Round
	belt  belt
	// lingering is true while a board that has been cleared plays out its last move, and lingered is when that ended.
	lingering bool
	lingered  time.Time
	// cursor is among the cards of the map or of an offer.
	cursor int
	// pack is set while the perks that are held lie over all else.
	pack *pack
}

func (s *scene) Show(seen engine.View, events []engine.Event) {
	before := s.view
	s.view = seen.(rules.View)
	if s.view.Phase != before.Phase || s.view.Cleared != before.Cleared {
		s.cursor, s.pack, s.lingering = 0, nil, false
	}
	if len(s.view.Path) != len(before.Path) {
		s.round = campaign.NewRound(*s.stage)
	}
	if slices.ContainsFunc(events, isBoardCleared) && !s.spoken() {
		s.lingering = true
	}
	if s.round != nil {
		board := *s.view.Board
		board.Tip = "" // the line under the board has it
		s.round.Show(board, narrated(events))
		s.belt.note(events)
	}
}

// narrated returns a move's events with the perks called out among them.
func narrated(events []engine.Event) (story []engine.Event) {
	for _, event := range events {
		var names []words.Text
		for _, id := range rules.PerksIn(event) {
			names = append(names, words.Lookup(perkOf(id).Name))
		}
		switch event.(type) {
		case rules.PerkActed:
			story = append(story, gems.Aside{Text: names[0], Beats: perkBeats})
		case rules.BoardCleared:
			story = append(story, gems.Aside{Text: "Board cleared!", Beats: clearedBeats})
		default:
			if len(names) > 0 {
				story = append(story, gems.Aside{Text: words.Join(" + ", names...)})
			}
		}
		story = append(story, event)
	}
	return story
}

func (s *scene) onBoard() bool { return s.view.Phase == rules.OnBoard || s.lingering }

func (s *scene) Tick(now time.Time) {
	if !s.onBoard() {
		return
	}
	s.round.Tick(now)
	s.belt.tick(now, s.round.PendingEvents())
	if s.lingering && !s.round.Busy(now) {
		s.leaveBoard(now)
	}
}

func (s *scene) leaveBoard(now time.Time) {
	s.lingering, s.lingered, s.belt = false, now, belt{}
	s.stage.Cue(term.Win)
}

func (s *scene) Busy(now time.Time) bool { return s.onBoard() && s.round.Busy(now) }

var packKey = tui.Key{Name: "i", Does: "perks"}

func (s *scene) Update(msg tea.Msg) {
	switch {
	case s.pack != nil:
		s.updatePack(msg)
	case s.lingering:
		if tui.Pressed(msg) == "enter" {
			s.leaveBoard(s.stage.Session.Now())
		}
	case tui.Pressed(msg) == packKey.Name && s.spoken():
		s.stage.Session.Tell(s.heldPerks())
	case tui.Pressed(msg) == packKey.Name:
		s.pack = &pack{}
	case s.onBoard():
		s.round.Update(msg)
	default:
		s.updateChoice(msg)
	}
}

func (s *scene) updatePack(msg tea.Msg) {
	s.pack.menu.Move(msg, len(s.view.Perks))
	switch {
	case tui.Chosen(msg):
		s.closePack()
	case tui.Pressed(msg) == packKey.Name:
		s.pack = nil
	}
}

// closePack gives up the perk under the cursor, if that is what the pack was opened for.
func (s *scene) closePack() {
	closed := s.pack
	s.pack = nil
	if closed.taking != "" {
		s.play(rules.Take(closed.taking, s.view.Perks[closed.menu.Cursor]))
	}
}

func (s *scene) play(move string) { s.stage.Session.Failed(s.stage.Play(move)) }

// Cancel makes the scene a [tui.Canceller].
func (s *scene) Cancel() bool {
	if s.pack != nil {
		s.pack = nil
		return true
	}
	return s.view.Phase == rules.OnBoard && s.round.Cancel()
}

var (
	boardKeys  = gems.Footer(tui.HintKey, packKey)
	skipKeys   = []tui.Key{{Name: "enter", Does: "skip"}}
	readKeys   = []tui.Key{{Name: tui.UpDown, Does: "move"}, {Name: "esc", Does: "close"}}
	dropKeys   = []tui.Key{{Name: "enter", Does: "give it up"}, readKeys[0], {Name: "esc", Does: "back"}}
	choiceKeys = []tui.Key{{Name: "enter", Does: "choose"}, packKey, {Name: tui.Arrows, Does: "move"}}
)

func (s *scene) Keys() []tui.Key {
	switch {
	case s.pack != nil && s.pack.taking != "" && !s.stage.Session.Look().HasKeys():
		return dropKeys[1:] // there is no cursor to say which
	case s.pack != nil && s.pack.taking != "":
		return dropKeys
	case s.pack != nil:
		return readKeys
	case s.lingering:
		return skipKeys
	case s.onBoard():
		return s.round.Keys(boardKeys)
	}
	return choiceKeys
}

func (s *scene) Draw(c term.Canvas) {
	rows := beltRows(c.W, s.view.Slots)
	above, below := tui.Rows(c, 0, c.H-rows), tui.Rows(c, c.H-rows, rows)
	switch {
	case s.onBoard():
		s.drawBoard(above)
	case s.view.Phase == rules.OnMap:
		s.drawMap(above)
	default:
		s.drawOffer(above)
	}
	s.belt.draw(below, &s.view)
	if !s.lingering && !c.Look().Touch { // where it would take the board's room, and there is a button
		s.clickable(below, func() { s.pack = &pack{} })
	}
	if s.pack != nil {
		s.pack.draw(c, s.view.Perks, s.closePack)
	}
}

// drawBoard has a line or two under the round, if that leaves it room.
func (s *scene) drawBoard(c term.Canvas) {
	rows := 1
	if c.W < wideFrom {
		rows = min(max(c.H-s.round.LeastRows(), 0), 3)
	}
	s.round.Draw(tui.Rows(c, 0, c.H-rows))
	s.drawCommentary(tui.Rows(c, c.H-rows, rows))
	if s.lingering {
		c.RedrawIn(100 * time.Millisecond) // to see the board come to rest
	}
}

// drawCommentary says how far the run has come, and what the perk that has just fired does, or else the board's tip.
func (s *scene) drawCommentary(c term.Canvas) {
	c.Fill(c.Area(), ' ', term.Style{Bg: tui.Night})
	c = tui.Columns(c, 1, c.W-2)
	text, style := words.Lookup(s.view.Board.Tip), tui.Dim
	if s.belt.last != "" {
		perk := perkOf(s.belt.last)
		text, style = explained(perk), term.Fg(lookOf(perk).color)
	}
	where := c.Sayf("Board %d of %d", len(s.view.Path), rules.Boards)
	if lines := term.Wrap(c.Say(text), c.W); len(lines) < c.H {
		c.Text(0, 0, where, tui.Plain)
		c = tui.Rows(c, 1, c.H-1)
	} else if term.Width(lines[0])+term.Width(where)+2 <= c.W && len(lines) == 1 {
		c.Right(c.W, 0, where, tui.Plain)
	}
	drawFitted(c, c.Say(text), style)
}

// clickable leaves a watcher's screen alone.
func (s *scene) clickable(c term.Canvas, do func()) {
	if !s.stage.Watching() {
		clickable(c, do)
	}
}

func clickable(c term.Canvas, do func()) {
	tui.OnClick(c, func() tea.Cmd {
		do()
		return nil
	})
}
