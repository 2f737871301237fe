package ingame

import (
	"cmp"
	"errors"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// Unfinished returns the player's game in a cabinet or, with nil, their newest.
// An endless one is always there, and so is left out.
func (s *Pages) Unfinished(cab *tui.Cabinet) (game play.Unfinished, ok bool) {
	for _, game := range s.hall.Games.Unfinished() {
		if (cab == nil || game.Cabinet.Name == cab.Name) && !game.Plan.Endless {
			return game, true
		}
	}
	return game, false
}

// starter begins a game in place of the one with an id, and returns the new one's.
type starter func(replacing string) (game string, err error)

func (s *Pages) level(cab *tui.Cabinet, level string) starter {
	if s.Look().Spoken && cab.SpokenLevel != nil {
		level = cab.SpokenLevel(level)
	}
	return func(replacing string) (string, error) { return s.hall.Games.Start(cab.Cabinet, level, replacing) }
}

func (s *Pages) contest(name string) starter {
	return func(replacing string) (string, error) {
		game, err := s.hall.Contests.Enter(name, replacing)
		s.entry.Store(&contestEntry{name, game})
		return game, err
	}
}

// Compete starts a game for a contest over the present screen.
func (s *Pages) Compete(cab *tui.Cabinet, name string) tea.Cmd {
	return s.start(cab, s.contest(name), "", s.Push)
}

// Play starts a level over the present screen.
func (s *Pages) Play(cab *tui.Cabinet, level string) tea.Cmd { return s.play(cab, level, s.Push) }

func (s *Pages) play(cab *tui.Cabinet, level string, show show) tea.Cmd {
	return s.start(cab, s.level(cab, level), "", show)
}

// start gives up only the game that it is told to. If another is in the way, the player is asked.
func (s *Pages) start(cab *tui.Cabinet, begin starter, replacing string, show show) tea.Cmd {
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
		other, ok := s.Unfinished(cab)
		if !ok {
			return s.resume(play.Unfinished{Cabinet: cab.Cabinet}, show) // an endless game just goes on
		}
		return s.Ask(
			"Unfinished game",
			words.Join(" ", words.Format("You are in the middle of %s.", other.Plan.Title), other.Plan.Stake.Text()),
			tui.Item{
				Label: words.Format("Resume %s", other.Plan.Title.Text()),
				Do:    func() tea.Cmd { return s.resume(other, show) },
			},
			tui.Item{
				Label: "Give it up and start this one",
				Do:    func() tea.Cmd { return s.start(cab, begin, other.ID, show) },
			},
		)
	})
}

// OfferUnfinished asks what to do with the game that [Pages.Unfinished] finds, if it finds one.
func (s *Pages) OfferUnfinished(cab *tui.Cabinet) tea.Cmd {
	game, ok := s.Unfinished(cab)
	if !ok {
		return nil
	}
	return s.Ask(
		"Welcome back",
		words.Join(" ", words.Format("%s is waiting where you left it.", game.Plan.Title), game.Plan.Stake.Text()),
		tui.Item{Label: "Resume", Do: func() tea.Cmd { return s.resume(game, s.Push) }},
		tui.Item{Label: "Not now"},
		tui.Item{Label: "Give it up", Do: func() tea.Cmd { return s.giveUp(game, nil) }},
	)
}

// Resume goes on with the player's game in a cabinet, if they have one.
func (s *Pages) Resume(cab *tui.Cabinet) tea.Cmd {
	for _, game := range s.hall.Games.Unfinished() {
		if game.Cabinet.Name == cab.Name {
			return s.resume(game, s.Push)
		}
	}
	return nil
}

// giveUp ends the game that the player was shown. If another has taken its place, that is offered instead.
func (s *Pages) giveUp(game play.Unfinished, then func() tea.Cmd) tea.Cmd {
	var refusal error
	return s.Await(func() error {
		refusal = s.hall.Games.Abandon(game.Cabinet, game.ID)
		return nil
	}, func() tea.Cmd {
		if errors.Is(refusal, play.ErrOtherGame) {
			return s.OfferUnfinished(s.Cabinet(game.Cabinet.Name))
		} else if s.Failed(refusal) || then == nil {
			return nil
		}
		return then()
	})
}

func (s *Pages) resume(game play.Unfinished, show show) tea.Cmd {
	var id string
	return s.Await(func() (err error) {
		id, err = s.hall.Games.Resume(game.Cabinet)
		return err
	}, func() tea.Cmd { return s.sit(id, show) })
}

func (s *Pages) sit(game string, show show) tea.Cmd {
	var rival *ghost
	enter := func() tea.Cmd {
		viewer, err := s.hall.Games.Sit(game)
		if s.Failed(err) {
			return nil
		}
		screen := newGame(s, viewer, rival)
		screen.setPaused(false)
		return show(screen)
	}
	race := s.hall.Games.PlanOf(game).Race
	if race == "" {
		return enter()
	}
	return s.Await(func() error {
		// A race that has ended since this run began is played out alone.
		if course, err := s.hall.Races.Course(race); err == nil {
			rival, _ = newGhost(course)
		}
		return nil
	}, enter)
}

// stake says what giving a game up costs.
func stake(game *play.Game) words.Text {
	return cmp.Or(game.Plan.Stake.Text(), "It ends as it stands, and cannot be resumed.")
}
