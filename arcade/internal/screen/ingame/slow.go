package ingame

import (
	"cmp"
	"errors"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// Turns is what the screens of a slow game need of the pages that list such games.
type Turns interface {
	Find(code string) (turns.Game, error)
	Waiting() []turns.Game
	MarkSeen(code string) error
	// Challenge begins another game, and Share shows the line that invites to one.
	Challenge(name string) tea.Cmd
	Share(turns.Game) tea.Cmd
	// Others is what else can be done with a game that is going. leave is called before it is ended.
	Others(game turns.Game, leave func() tea.Cmd) []tui.Item
}

// onward leaves a slow game's screen for the next game that waits for the player, if one does.
func (s *Pages) onward(list Turns, code string) (item tui.Item, ok bool) {
	others := slices.DeleteFunc(list.Waiting(), func(g turns.Game) bool { return g.Code == code })
	if len(others) == 0 {
		return item, false
	}
	next := func() tea.Cmd { return tea.Batch(s.Pop(), s.Open(tui.ToSlow{Code: others[0].Code})) }
	return tui.Item{Label: words.Format("Next: your turn against %s", others[0].Against()), Do: next}, true
}

var (
	lastTurnKey = tui.Key{Name: "v", Does: "last turn"}
	boardKey    = tui.Key{Name: "tab", Does: "board"}
)

// slowGame is a player's visit to a slow game: the rival's last turn, their own, and the way on.
type slowGame struct {
	session *Pages
	list    Turns
	live    *game
	shown   turns.Game
	// action is what Enter does while the game waits for someone who is away.
	action tui.Item
	// lastTurn is empty once the game has moved on from it.
	lastTurn []cabinet.Step
	recap    *recap
	// idleSince is when the player's turn had been shown to its end, or zero.
	idleSince time.Time
	// lifted is true while the card that says so is out of the way.
	lifted bool
	result *slowResult
}

// Slow returns the screen of a slow game that the player has just sat down in.
func (s *Pages) Slow(viewer *play.Viewer, shown turns.Game, lastTurn []cabinet.Step, list Turns) tui.Screen {
	p := &slowGame{session: s, list: list, live: newGame(s, viewer, nil), shown: shown}
	for seat, name := range p.live.stage.Players {
		p.live.stage.Players[seat] = cmp.Or(name, s.Say(words.Capital(shown.Against())))
	}
	_ = p.live.pull() // an end is noticed when the screen is shown
	if len(lastTurn) > 1 {
		p.lastTurn = lastTurn
		p.playBack()
	}
	return p
}

func (p *slowGame) playBack() {
	p.recap = newRecap(p.live.cab, p.live.stage, p.shown.Against(), p.lastTurn)
}

func (p *slowGame) Close() { p.live.Close() }

func (p *slowGame) Place() string { return "slow " + p.shown.Code }

func (p *slowGame) rivalHere() bool { return p.live.frame.Seated[1-p.live.stage.Seat] }

// resting reports whether there is nothing more to do here until another day.
func (p *slowGame) resting() bool { return !p.idleSince.IsZero() && !p.rivalHere() }

func (p *slowGame) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tui.Shown, notice.FrameReady, notice.Mail:
		return p.refresh()
	case tui.Command:
		p.live.answer(msg)
	case tui.Tick:
		return p.tick(msg.Now)
	case tea.KeyPressMsg, tea.MouseMsg, tui.Pointer:
		return p.input(msg)
	}
	return nil
}

func (p *slowGame) refresh() tea.Cmd {
	s := p.session
	err := p.live.pull()
	switch {
	case err == nil, errors.Is(err, runner.ErrEnded), s.hall.Ending() != nil:
	case !errors.Is(err, runner.ErrStopped):
		s.Failed(err)
		return s.Close(p)
	case s.OnTop(p) && !s.Waiting(): // it was called off, or its empty seat was taken
		return tea.Batch(s.Close(p), s.Open(tui.ToSlow{Code: p.shown.Code}))
	}
	if shown, err := p.list.Find(p.shown.Code); err == nil {
		p.shown = shown
	}
	if !p.live.frame.MayMove {
		p.action = p.findAction()
	}
	return nil
}

func (p *slowGame) findAction() tui.Item {
	if p.shown.State == turns.Offered && p.shown.Rival == "" {
		return tui.Item{Label: "Copy the line for a friend", Do: func() tea.Cmd { return p.list.Share(p.shown) }}
	}
	if next, ok := p.session.onward(p.list, p.shown.Code); ok {
		return next
	}
	return tui.Item{Label: "Done for now", Do: p.session.Pop}
}

func (p *slowGame) tick(now time.Time) tea.Cmd {
	live := p.live
	if p.recap != nil && !p.recap.tick(now) {
		return nil
	}
	p.recap = nil
	if live.frame.Moves > len(live.viewer.Found().Inputs) {
		p.lastTurn = nil
	}
	cmd := live.tick(now)
	switch {
	case live.result != nil && p.result == nil:
		p.result = p.session.newSlowResult(live.result.card(), p.shown, p.list)
		return p.result.markSeen()
	case live.frame.MayMove || live.frame.Over:
		p.idleSince, p.lifted = time.Time{}, false
	case p.idleSince.IsZero() && (p.session.Spoken() || !live.scene.Busy(now)): // nothing undrawn asks for a tick
		p.idleSince = now
	}
	return cmd
}

func (p *slowGame) input(msg tea.Msg) tea.Cmd {
	s, live := p.session, p.live
	switch key := tui.Pressed(msg); {
	case p.recap != nil:
		if key != "" {
			p.recap = nil
		}
	case p.result != nil:
		return p.result.update(key)
	case live.frame.Over:
		return live.input(msg)
	case key == "esc":
		if !live.cancel() {
			return p.openMenu()
		}
	case key == lastTurnKey.Name && p.lastTurn != nil:
		p.playBack()
	case key == "enter" && !p.idleSince.IsZero():
		if s.Now().Sub(p.idleSince) >= settleTime { // or it was meant for the move
			return p.action.Do()
		}
	case key == "tab" && p.resting():
		p.lifted = !p.lifted
	default:
		live.scene.Update(s.InPlay(msg))
	}
	return nil
}

// openMenu is in place of a pause. It has all that takes a letter or a digit elsewhere.
func (p *slowGame) openMenu() tea.Cmd {
	s := p.session
	items := []tui.Item{{Label: "Done for now", Do: s.Pop}}
	if s.Look().HasKeys() {
		for _, key := range p.Chrome().Keys {
			if press, single := tui.KeyNamed(key.Name); single && len(key.Name) == 1 {
				items = append(
					items,
					tui.Item{Label: words.Capital(key.Does), Do: func() tea.Cmd { return p.input(press) }},
				)
			}
		}
	}
	return s.Ask(
		p.live.stage.Plan.Title.Text(),
		"Each move is saved as you make it.",
		append(items, p.list.Others(p.shown, s.Pop)...)...)
}

func (p *slowGame) Chrome() tui.Chrome {
	live := p.live
	chrome := tui.Chrome{Title: live.stage.Plan.Title.Text(), Cabinet: live.cab, Back: "menu"}
	chrome.Commands = live.Chrome().Commands
	if p.rivalHere() {
		chrome.Status = words.Format("%s is here", p.shown.Against())
	} else if !live.frame.Over {
		chrome.Status = p.shown.TimeLeft(p.session.Now())
	}
	switch {
	case p.recap != nil:
		return p.recap.chrome(chrome)
	case p.result != nil:
		chrome.Keys, chrome.Back = p.result.keys(), "back"
	case live.frame.Over:
		return live.Chrome()
	case p.resting() && p.session.Look().Spoken:
	case p.resting() && p.session.Look().Touch:
		chrome.Keys = []tui.Key{boardKey}
	case p.resting():
		chrome.Keys = []tui.Key{{Name: "enter", Does: "go on"}, boardKey}
	case !p.idleSince.IsZero():
		chrome.Keys = []tui.Key{{Name: "enter", Does: "go on"}}
	default:
		chrome.Keys = p.session.KeysInPlay(live.scene.Keys())
		if last := len(chrome.Keys) - 1; last >= 0 && chrome.Keys[last].Name == "esc" {
			chrome.Keys, chrome.Back = chrome.Keys[:last], chrome.Keys[last].Does
		} else if p.lastTurn != nil {
			chrome.Keys = append(slices.Clip(chrome.Keys), lastTurnKey)
		}
	}
	return chrome
}

func (p *slowGame) Draw(c term.Canvas) {
	switch {
	case p.recap != nil:
		p.recap.draw(c)
	case p.result != nil:
		p.live.drawScene(c)
		p.result.draw(c)
	default:
		p.live.Draw(c)
		c.RedrawIn(p.shown.Due.Sub(c.Now()).Abs()%time.Minute + time.Second) // for the time left
		if p.resting() && !p.lifted {
			p.drawRest(c)
		}
	}
}

// drawRest says, below the board, that the player may go.
func (p *slowGame) drawRest(c term.Canvas) {
	const width = 80
	title := words.Format("%s moves next", p.shown.Against())
	text := words.Text("All is saved. The home screen and your inbox will say when it is your turn.")
	switch {
	case p.shown.State == turns.Offered && p.shown.Rival == "":
		title, text = "Now invite a friend", "Whoever first opens your line is your rival. They need no account yet."
	case p.shown.State == turns.Offered:
		title = words.Format("%s has your challenge", p.shown.Against())
	}
	lines := len(term.Wrap(c.Say(text), min(c.W, width)-4))
	height := max(lines, 3) + 3
	inside := tui.Card(tui.Centered(tui.Rows(c, c.H-height, height), width, height), title, p.live.cab.Color)
	tui.CenterText(tui.Rows(inside, 0, inside.H-1), max(2-lines, 0), text, tui.Plain)
	tui.Button(tui.Centered(tui.Rows(inside, inside.H-1, 1), tui.DialogWidth, 1), p.action)
}
