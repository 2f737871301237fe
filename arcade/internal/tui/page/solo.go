package page

import (
	"cmp"
	"errors"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/tui"
)

// unfinished returns the player's game in a cabinet or, with nil, their newest.
func (s *session) unfinished(cab *tui.Cabinet) (game play.Unfinished, ok bool) {
	for _, game := range s.visit.Games.Unfinished() {
		if cab == nil || game.Cabinet == cab.Cabinet {
			return game, true
		}
	}
	return game, false
}

// starter begins a game in place of the one with an id, and returns the new one's.
type starter func(replacing string) (game string, err error)

func (s *session) level(cab *tui.Cabinet, level string) starter {
	return func(replacing string) (string, error) { return s.visit.Games.Start(cab.Cabinet, level, replacing) }
}

func (s *session) play(cab *tui.Cabinet, level string, show show) tea.Cmd {
	return s.start(cab, s.level(cab, level), "", show)
}

// start gives up only the game that it is told to. If another is in the way, the player is asked.
func (s *session) start(cab *tui.Cabinet, begin starter, replacing string, show show) tea.Cmd {
	var game string
	return s.Await(func() (err error) {
		if game, err = begin(replacing); errors.Is(err, play.ErrOtherGame) {
			return nil
		}
		return err
	}, func() tea.Cmd {
		if game != "" {
			return s.sit(game, show)
		}
		other, ok := s.unfinished(cab)
		if !ok {
			return s.start(cab, begin, "", show) // it has ended meanwhile
		}
		return s.Ask("Unfinished game", "You are in the middle of "+other.Plan.Title+". "+other.Plan.Stake,
			tui.Item{Label: "Resume " + other.Plan.Title, Do: func() tea.Cmd { return s.resume(other, show) }},
			tui.Item{Label: "Give it up and start this one", Do: func() tea.Cmd { return s.start(cab, begin, other.ID, show) }})
	})
}

func (s *session) offerUnfinished(cab *tui.Cabinet) tea.Cmd {
	game, ok := s.unfinished(cab)
	if !ok {
		return nil
	}
	return s.Ask("Welcome back", game.Plan.Title+" is waiting where you left it. "+game.Plan.Stake,
		tui.Item{Label: "Resume", Do: func() tea.Cmd { return s.resume(game, s.Push) }},
		tui.Item{Label: "Not now"},
		tui.Item{Label: "Give it up", Do: func() tea.Cmd { return s.giveUp(game, nil) }})
}

// giveUp ends the game that the player was shown. If another has taken its place, that is offered instead.
func (s *session) giveUp(game play.Unfinished, then func() tea.Cmd) tea.Cmd {
	var refusal error
	return s.Await(func() error {
		refusal = s.visit.Games.Abandon(game.Cabinet, game.ID)
		return nil
	}, func() tea.Cmd {
		if errors.Is(refusal, play.ErrOtherGame) {
			return s.offerUnfinished(s.Cabinet(game.Cabinet.Name))
		} else if s.Failed(refusal) || then == nil {
			return nil
		}
		return then()
	})
}

func (s *session) resume(game play.Unfinished, show show) tea.Cmd {
	var id string
	return s.Await(func() (err error) {
		id, err = s.visit.Games.Resume(game.Cabinet)
		return err
	}, func() tea.Cmd { return s.sit(id, show) })
}

func (s *session) sit(game string, show show) tea.Cmd {
	viewer, err := s.visit.Games.Sit(game)
	if s.Failed(err) {
		return nil
	}
	screen := newGame(s, viewer)
	screen.setPaused(false)
	return show(screen)
}

// stake says what giving a game up costs.
func stake(game *play.Game) string {
	return cmp.Or(game.Plan.Stake, "It counts as a loss, with the score so far.")
}
