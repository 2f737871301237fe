package ingame

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/races"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// Race describes a challenge. Nothing is started, and so no ranked run is spent, until the player says so.
func (s *Pages) Race(code string) tea.Cmd {
	var course races.Course
	return s.Await(func() (err error) {
		course, err = s.hall.Races.Course(code)
		return err
	}, func() tea.Cmd {
		goal := words.Format("Beat %d on %s, on the same board and gems.", course.Score, course.Title)
		if course.From != "" && course.From != s.Progress().Name() {
			goal = words.Format("%s challenges you to beat %d on %s, on the same board and gems.",
				course.From, course.Score, course.Title)
		}
		terms := words.Text("You have played this board, so another run does not rank.")
		if course.Ranks {
			terms = "Only your first run counts."
		} else if s.Progress().Guest() {
			terms = "Guests are not ranked."
		}
		start := tui.Item{Label: "Start the race", Do: func() tea.Cmd { return s.runRace(course, s.Push) }}
		return s.Ask(
			words.Format("Race %s", course.Code),
			words.Join(" ", goal, terms),
			start,
			s.Leaders("Leaders", course.Board),
		)
	})
}

func (s *Pages) runRace(course races.Course, show show) tea.Cmd {
	return s.start(s.Cabinet(course.Ghost.Cabinet.Name), s.run(course), "", show)
}

func (s *Pages) run(course races.Course) starter {
	return func(replacing string) (string, error) { return s.hall.Races.StartRace(course, replacing) }
}

// Challenge makes a race of a replay, and asks whom to tell unless a name is given.
func (s *Pages) Challenge(replay, name string) tea.Cmd {
	var race races.Race
	return s.Await(func() (err error) {
		race, err = s.hall.Races.Challenge(replay, name)
		return err
	}, func() tea.Cmd {
		if name != "" {
			s.Notify(words.Format("%s has your challenge.", name))
			return nil
		}
		answers := []tui.Item{
			{Label: "Copy the line for a friend", Key: "c", Value: "c", Do: func() tea.Cmd {
				return s.Open(
					tui.ToShare{
						Lines:  []words.Text{words.Format("Beat %d on %s in Gemfall:", race.Score, race.Title)},
						Screen: "race " + race.Code,
					},
				)
			}},
			{Label: "Send it to a player", Key: "s", Value: "s", Do: func() tea.Cmd {
				return s.Open(tui.ToPeople{Pick: func(name string) tea.Cmd { return s.Challenge(replay, name) }})
			}},
			{Label: "Race it yourself", Key: "r", Value: "r", Do: func() tea.Cmd { return s.Race(race.Code) }},
		}
		return s.Ask(
			words.Format("Race %s", race.Code),
			words.Format(
				"The same board and gems, beside this game's ghost:\n\n%s",
				strings.Join(s.hall.Ways("race "+race.Code), "\n"),
			),
			answers...)
	})
}

// ghost keeps a race's recorded game in step with the player's.
type ghost struct {
	tui.Ghost
	playback
	course races.Course
	pace   cabinet.Pace
}

func newGhost(course races.Course) (*ghost, error) {
	match, err := course.Ghost.Cabinet.Rules.Rewind(course.Ghost.Record)
	if err != nil {
		return nil, err
	}
	g := &ghost{playback: playback{record: course.Ghost.Record, match: match}, course: course}
	g.Name, g.Result, g.View = course.Ghost.Players[0], course.Ghost.Outcome.Results[0], match.View(engine.Nobody)
	g.pace = course.Ghost.Cabinet.Pace(course.Ghost.Plan)
	return g, nil
}

// lead is how far the ghost's clock is ahead of the player's. Unless both are
// counted in, each clock starts at its own first move.
func (g *ghost) lead(frame runner.Frame) (lead engine.Millis, running bool) {
	if g.course.Ghost.Plan.CountsIn || len(g.record.Inputs) == 0 {
		return 0, true
	}
	return g.record.Inputs[0].At - frame.FirstMove, frame.Moves > 0
}

func (g *ghost) keepUp(frame runner.Frame, now time.Time) {
	var events []engine.Event
	switch lead, running := g.lead(frame); {
	case frame.Over:
		events = g.toTime(g.record.End)
	case g.pace == cabinet.ByMove:
		events = g.toInput(frame.Moves)
	case running:
		events = g.toTime(frame.Clock(now) + lead)
	}
	if len(events) > 0 || g.Done != g.ended() {
		g.View, g.Done = g.match.View(engine.Nobody), g.ended()
	}
}

// redraw asks for a frame at the ghost's next move.
func (g *ghost) redraw(c term.Canvas, stage *tui.Stage, frame runner.Frame) {
	if lead, running := g.lead(frame); running && g.pace == cabinet.ByTime && !g.Done {
		stage.RedrawAt(c, g.nextMove()-lead)
	}
}
