// Package slow has the pages round slow games: their list, challenges and invitations.
// It knows no particular game.
package slow

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/screen/ingame"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// Games is what the pages ask of the hall's slow games.
type Games interface {
	Cabinet() *cabinet.Cabinet
	MayPlay() error
	Turns() []turns.Game
	Waiting() []turns.Game
	Finished() []turns.Game
	Find(code string) (turns.Game, error)
	Open(code string) (turns.Game, error)
	Challenge(name string) (turns.Game, error)
	Accept(code string) error
	Sit(code string) (*play.Viewer, error)
	Resign(code string) error
	MarkSeen(code string) error
}

// Services are what the pages ask of the hall and of other pages.
type Services struct {
	Games
	// Profile opens a player's, where they can be blocked or reported.
	Profile func(name string) tea.Cmd
}

// Pages opens them for one visit.
type Pages struct {
	*tui.Session
	hall  Services
	games *ingame.Pages
}

// New returns the pages of a visit.
func New(games *ingame.Pages, hall Services) *Pages { return &Pages{games.Session, hall, games} }

// Show opens a game by its code or, without one, the list of them all.
func (s *Pages) Show(code string) tea.Cmd {
	offered := s.hall.Cabinet()
	switch err := s.hall.MayPlay(); {
	case offered == nil:
		return s.Report(turns.ErrNoCabinet)
	case err != nil: // too long for a line, and the player may have come just for this
		return s.Ask(offered.Match.Slow.Heading, words.Sentence(words.Of(err)), tui.Item{Label: "Back"})
	case code == "":
		return s.Push(&list{session: s, cab: s.Cabinet(offered.Name)})
	}
	var game turns.Game
	return s.Await(func() (err error) {
		game, err = s.hall.Open(code)
		return err
	}, func() tea.Cmd {
		switch game.State {
		case turns.Invited:
			return s.answer(game)
		case turns.Over:
			return s.games.SlowEnd(game, fromGame{s.hall.Games, s})
		}
		return s.sit(game.Code)
	})
}

// sit accepts a game if that is still to do, and shows it.
func (s *Pages) sit(code string) tea.Cmd {
	var game turns.Game
	var viewer *play.Viewer
	var lastTurn []cabinet.Step
	return s.Await(func() (err error) {
		if err = s.hall.Accept(code); err != nil {
			return err
		}
		if game, err = s.hall.Find(code); err != nil {
			return err
		}
		if viewer, err = s.hall.Sit(code); err != nil {
			return err
		}
		if lastTurn, err = viewer.LastTurn(); err != nil {
			viewer.Leave()
		}
		return err
	}, func() tea.Cmd { return s.Push(s.games.Slow(viewer, game, lastTurn, fromGame{s.hall.Games, s})) })
}

// fromGame is the pages as an [ingame.Turns].
type fromGame struct {
	Games
	pages *Pages
}

func (f fromGame) Challenge(name string) tea.Cmd { return f.pages.Challenge(name) }

func (f fromGame) Share(game turns.Game) tea.Cmd { return f.pages.share(game) }

func (f fromGame) Others(game turns.Game, leave func() tea.Cmd) (items []tui.Item) {
	s := f.pages
	if game.State == turns.Offered {
		items = append(
			items,
			tui.Item{Label: "Copy the line for a friend", Do: func() tea.Cmd { return s.share(game) }},
		)
	}
	if game.Rival != "" {
		profile := func() tea.Cmd { return s.hall.Profile(game.Rival) }
		items = append(items, tui.Item{Label: words.Capital(profileKey.Does), Do: profile})
	}
	end := func() tea.Cmd { return tea.Batch(leave(), s.resign(game)) }
	return append(
		items,
		tui.Item{Label: words.Capital(endings[game.State]), Do: func() tea.Cmd { return s.askToEnd(game, end) }},
	)
}

// endings says what it is called to end a game in each state.
var endings = map[turns.State]words.Text{turns.Invited: "decline", turns.Offered: "withdraw", turns.Playing: "give up"}

func rule(slow *cabinet.Slow) words.Text {
	return words.Format("Each turn may take %s, so you need never be here together.", words.Wait(slow.TurnTime))
}

func (s *Pages) answer(game turns.Game) tea.Cmd {
	slow := game.Cabinet.Match.Slow
	return s.Ask(
		slow.Title.Text(),
		words.Join("\n\n", words.Format("%s challenges you!", game.Against()), rule(slow)),
		tui.Item{Label: "Accept and play", Do: func() tea.Cmd { return s.sit(game.Code) }},
		tui.Item{Label: "Not now"},
		tui.Item{Label: "Decline", Do: func() tea.Cmd { return s.resign(game) }},
	)
}

// Challenge begins a game with a player or, without a name, makes a line that invites anyone.
func (s *Pages) Challenge(name string) tea.Cmd {
	var game turns.Game
	return s.Await(func() (err error) {
		game, err = s.hall.Challenge(name)
		return err
	}, func() tea.Cmd {
		if name != "" {
			return s.sit(game.Code)
		}
		return s.Ask(
			"Invite a friend",
			"Send a friend the line. Whoever first opens it is your rival, and needs no account yet.",
			tui.Item{
				Label: "Copy the line for a friend",
				Key:   "c",
				Value: "c",
				Do:    func() tea.Cmd { return s.share(game) },
			},
			tui.Item{Label: "Make your first move", Do: func() tea.Cmd { return s.sit(game.Code) }},
		)
	})
}

func (s *Pages) share(game turns.Game) tea.Cmd {
	line := words.Format("I challenge you to a %s in Gemfall:", game.Cabinet.Match.Slow.Title)
	return s.Open(tui.ToShare{Lines: []words.Text{line}, Screen: "slow " + game.Code})
}

func (s *Pages) resign(game turns.Game) tea.Cmd {
	return s.Await(func() error { return s.hall.Resign(game.Code) }, nil)
}

// askToEnd asks first, since no game can be taken up again.
func (s *Pages) askToEnd(game turns.Game, end func() tea.Cmd) tea.Cmd {
	switch game.State {
	case turns.Invited:
		return s.Confirm("Decline the challenge?", "It counts for nobody.", "Yes, decline", end)
	case turns.Offered:
		return s.Confirm("Withdraw your challenge?", "It counts for nobody.", "Yes, withdraw", end)
	}
	return s.Confirm("Give up?", words.Format("You lose against %s.", game.Against()), "Yes, give up", end)
}
