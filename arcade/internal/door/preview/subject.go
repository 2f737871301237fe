package preview

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/replays"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// subject is what a link leads to.
type subject struct {
	title   words.Text
	caption caption
	// still returns the game as it starts. A picture without one has only its caption.
	still func() (*tui.Still, error)
}

// caption is the text on a picture. With the id of its board, it decides the whole of it.
type caption struct {
	board                     string
	arcade, above, main, game string
}

var errNoPicture = errors.New("there is no picture of that")

func (s *Server) find(r *http.Request, screen, argument string) (subject, error) {
	switch screen {
	case "arcade":
		return s.front(), nil
	case "race":
		return s.race(r, argument)
	case "replay":
		return s.replay(r, argument)
	case "workshop":
		return s.level(argument)
	}
	return subject{}, errNoPicture
}

func (s *Server) front() subject {
	first := s.cabinets()[0].Name
	return subject{
		caption: caption{
			arcade: s.hall.Title,
			above:  "The match-3 arcade",
			main:   "Play now",
			game:   "No install, no sign-up",
		},
		still: func() (*tui.Still, error) {
			still, _ := s.startOfLevel(first, "") // a first cabinet that has no levels shows no board
			return still, nil
		},
	}
}

func (s *Server) race(r *http.Request, code string) (subject, error) {
	race, err := s.hall.Races.Race(code)
	if err != nil {
		return subject{}, err
	}
	found := subject{
		title:   words.Format("Beat %d on %s", race.Score, race.Title),
		caption: caption{race.Replay, s.hall.Title, "", "Beat " + words.Number(race.Score), race.Title.String()},
		still: func() (*tui.Still, error) {
			replay, err := s.findReplay(r, race.Replay)
			if err != nil {
				return nil, err
			}
			return s.startOfReplay(replay)
		},
	}
	if race.From != "" {
		found.title = words.Format("%s challenges you to beat %d on %s", race.From, race.Score, race.Title)
		found.caption.above = race.From + " challenges you"
	}
	return found, nil
}

func (s *Server) findReplay(r *http.Request, id string) (*replays.Replay, error) {
	origin, _ := limit.Client(r)
	return s.hall.Replays.Find(r.Context(), origin, id)
}

func (s *Server) replay(r *http.Request, id string) (subject, error) {
	replay, err := s.findReplay(r, id)
	if err != nil {
		return subject{}, err
	}
	players, score := strings.Join(replay.Players, ", "), words.Number(replay.Outcome.Results[0].Score)
	return subject{
		title:   words.Format("Watch %s play %s", players, replay.Title),
		caption: caption{replay.ID, s.hall.Title, players, score, replay.Title.String()},
		still:   func() (*tui.Still, error) { return s.startOfReplay(replay) },
	}, nil
}

func (s *Server) level(code string) (subject, error) {
	level, err := s.hall.Library.Level(code)
	if err != nil {
		return subject{}, err
	}
	return subject{
		title: words.Format("%s, a level by %s", level.Name, level.Maker),
		caption: caption{
			level.Code + level.Outline.Edition,
			s.hall.Title,
			"A level by " + level.Maker,
			level.Code,
			level.Name,
		},
		still: func() (*tui.Still, error) { return s.startOfLevel(string(cabinet.MadeBoards), level.Code) },
	}, nil
}

func (s *Server) cabinet(name string) (*tui.Cabinet, error) {
	all := s.cabinets()
	if i := slices.IndexFunc(all, func(c *tui.Cabinet) bool { return c.Name == name }); i >= 0 {
		return all[i], nil
	}
	return nil, errNoPicture
}

func (s *Server) startOfReplay(replay *replays.Replay) (*tui.Still, error) {
	cab, err := s.cabinet(replay.Cabinet)
	if err != nil {
		return nil, err
	}
	match, err := cab.Rules.Rewind(engine.Record{Game: replay.Game, Setup: replay.Setup})
	if err != nil {
		return nil, err
	}
	return s.stillOf(cab, replay.Plan, replay.Players, match), nil
}

// startOfLevel deals from a fixed seed, and so shows no board that anyone will be ranked on.
func (s *Server) startOfLevel(game, level string) (*tui.Still, error) {
	cab, unknown := s.cabinet(game)
	plan, unplanned := s.hall.Planner.PlanOpenly(game, level)
	if unknown != nil || unplanned != nil || !plan.Sealed.IsZero() {
		return nil, errNoPicture
	}
	match, err := cab.Rules.Start(engine.Seed{}, 1, plan.Config)
	if err != nil {
		return nil, err
	}
	return s.stillOf(cab, plan, []string{""}, match), nil
}

func (s *Server) stillOf(cab *tui.Cabinet, plan cabinet.Plan, players []string, match *engine.Match) *tui.Still {
	return &tui.Still{
		Cabinet:  cab,
		Plan:     cabinet.Plan{Level: plan.Level, Title: plan.Title},
		Players:  players,
		View:     match.View(engine.Nobody),
		Progress: s.hall.Onlooker(),
	}
}
