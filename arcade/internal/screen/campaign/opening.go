package campaign

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/campaign"
)

var (
	openingKeys = []tui.Key{
		{Name: "enter", Does: "start"}, {Name: "wasd", Does: "swap at once"}, {Name: "esc", Does: "start"},
	}
	openingButtons = openingKeys[2:]
)

const starlessWin words.Text = "A win opens the next level but earns no stars."

// dismiss takes the opening card away for a key or a click, and reports whether
// that input goes on to the game. Those that would pick up a gem unseen, or
// spend the one shuffle, do not.
func (s *scene) dismiss(msg tea.Msg) (passOn bool) {
	key := tui.Pressed(msg)
	if pointer, ok := msg.(tui.Pointer); key != "" || ok && pointer.Action == tui.Press {
		s.begin()
	}
	return key != "" && key != shuffleKey.Name && !tui.Chosen(msg)
}

func (s *scene) begin() {
	s.opening, s.intro = false, nil
	if !s.tutor.pointing() {
		s.awaitMove()
	}
}

// paragraph is centred text on the opening card.
type paragraph struct {
	text  words.Text
	style term.Style
}

// openingCard is a picture over some paragraphs.
type openingCard struct {
	title       words.Text
	width       int
	pictureRows int
	picture     func(term.Canvas)
	paragraphs  []paragraph
}

// drawOpening lays a card over the game: a new piece, a boss, or else the goals.
func (s *scene) drawOpening(c term.Canvas, size gems.Size) {
	tui.PushBack(c)
	tui.OnClick(c, func() tea.Cmd {
		s.begin()
		return nil
	})
	switch {
	case s.view.Boss != nil:
		s.bossCard().draw(c, s.place.tint)
	case s.intro != nil:
		s.introCard(c).draw(c, tui.Gold)
	default:
		s.goalsCard(c, size).draw(c, s.place.tint)
	}
}

// draw leaves blank rows between the parts as far as there is room for them.
func (o openingCard) draw(c term.Canvas, border term.Color) {
	const borderRows, promptRows = 2, 1
	width := min(c.W, o.width)
	rows, gaps := borderRows+o.pictureRows+promptRows, 2
	for _, p := range o.paragraphs {
		if p.text != "" {
			rows += len(term.Wrap(c.Say(p.text), width-4))
			gaps++
		}
	}
	gaps = min(gaps, max(c.H-rows, 0))
	card := tui.Card(tui.Centered(c, width, rows+gaps), o.title, border)
	y := 0
	skip := func(keep int) {
		if gaps > keep {
			y++
			gaps--
		}
	}
	skip(len(o.paragraphs))
	o.picture(tui.Rows(card, y, o.pictureRows))
	y += o.pictureRows
	for _, p := range o.paragraphs {
		if p.text != "" {
			skip(1)
			y = tui.CenterText(card, y, p.text, p.style)
		}
	}
	prompt := words.Text("Press any key")
	if !c.Look().HasKeys() {
		prompt = "Tap to start"
	}
	card.Center(card.H-1, c.Say(prompt), tui.Accent)
}

// goalsCard shows the goals at the size of the board's pieces.
func (s *scene) goalsCard(c term.Canvas, size gems.Size) openingCard {
	v := &s.view
	card := openingCard{title: s.wording.Name, width: max(46, 4+13*len(v.Goals))}
	if c.W >= 100 && c.H >= 30 {
		card.width = 64
	}
	card.paragraphs = []paragraph{{s.terms(), tui.Bright}, {s.wording.Tip, tui.Plain}}
	each := min((min(card.width, c.W)-4)/max(len(v.Goals), 1), 20)
	_, iconRows := size.Piece()
	for _, goal := range v.Goals {
		card.pictureRows = max(card.pictureRows, iconRows+len(term.Wrap(c.Say(s.caption(goal)), each-1)))
	}
	card.picture = func(c term.Canvas) {
		for i, goal := range v.Goals {
			column := tui.Columns(c, (c.W-each*len(v.Goals))/2+i*each, each-1)
			w, h := size.Piece()
			lookOf(goal.Kind, goal.Colour).drawIcon(column, (column.W-w+1)/2, 0, size)
			tui.CenterText(column, h, s.caption(goal), tui.Accent)
		}
	}
	return card
}

// caption says what a goal asks for, or what it pays.
func (s *scene) caption(goal rules.Progress) words.Text {
	look := lookOf(goal.Kind, goal.Colour)
	if s.view.Bounty > 0 {
		return words.Join(": ", words.Capital(look.name), bountyRate(s.view.Bounty))
	}
	return look.task(goal.Need)
}

func weaknessesOf(boss *rules.BossView) words.Text {
	var names []words.Text
	for _, weakness := range boss.Weaknesses {
		names = append(names, lookOf(weakness.Kind, weakness.Colour).name)
	}
	return words.Format("Hurt it with: %s.", words.List(names...))
}

func (s *scene) bossCard() openingCard {
	boss := s.view.Boss
	return openingCard{
		title:       words.Format("Boss: %s", s.wording.Boss),
		width:       52,
		pictureRows: faceRows,
		picture:     func(c term.Canvas) { faceOf(boss.Face).draw(c, calm) },
		paragraphs: []paragraph{
			{words.Join(" ", weaknessesOf(boss), tasksOf(s.tally.goals), s.terms()), tui.Bright},
			{s.wording.Tip, tui.Plain},
		},
	}
}

// terms says what the game allows and, in a race, whom there is to beat.
func (s *scene) terms() words.Text {
	v, seconds := &s.view, tui.WholeSeconds(s.view.TimeLimit)
	var limit, help, race words.Text
	switch {
	case v.ClockWaits:
		limit = words.Plural(seconds,
			"You have %d second from your first move.", "You have %d seconds from your first move.")
	case v.TimeLimit > 0:
		limit = words.Plural(seconds, "You have %d second.", "You have %d seconds.")
	case v.Mode == rules.LevelMode:
		limit = words.Plural(v.Moves, "You have %d move.", "You have %d moves.")
	default:
		limit = words.Plural(v.Moves, "Score all you can in %d move.", "Score all you can in %d moves.")
	}
	if v.Aided {
		help = starlessWin
	}
	if ghost := s.stage.Ghost; ghost != nil {
		race = words.Format("Beat %s's %d.", ghost.Name, ghost.Result.Score)
	}
	return words.Join(" ", limit, help, race)
}
