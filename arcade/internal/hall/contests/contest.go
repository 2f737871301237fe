package contests

import (
	"bytes"
	"encoding/json"
	"fmt"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
)

// Stage is how far a contest has come, as far as anybody has been told.
type Stage string

// The stages.
const (
	Announced Stage = "announced"
	Started   Stage = "started"
	Ended     Stage = "ended"
)

// boardKept is how long a contest's board outlives it.
const boardKept = 30 * cabinet.Day

// Schedule is what an operator says of a contest: a window of time on one solo game and level.
type Schedule struct {
	Name   string    `json:"name"`
	Game   string    `json:"game"`
	Level  string    `json:"level"`
	Starts time.Time `json:"starts"`
	Ends   time.Time `json:"ends"`
	Weekly bool      `json:"weekly"`
}

// Contest is one as anyone may see it.
type Contest struct {
	Schedule
	// Title is the level's.
	Title words.Text `json:"title"`
	Stage Stage      `json:"state"`
}

// Board is where the contest's present round ranks.
func (c Contest) Board() cabinet.Board {
	name := cabinet.Contests.Named(c.Name)
	return cabinet.Board{
		Name:   name,
		Title:  words.Format("%s: %s", c.Name, c.Title),
		Series: cabinet.Contests,
		Key:    fmt.Sprint(name, "@", c.Starts.UnixMilli()),
		Until:  c.Ends.Add(boardKept),
	}
}

// On reports whether a moment is within the contest.
func (s Schedule) On(at time.Time) bool { return !at.Before(s.Starts) && at.Before(s.Ends) }

// Countdown says when the contest starts or ends, to the minute.
func (s Schedule) Countdown(now time.Time) words.Text {
	if now.Before(s.Starts) {
		return words.Format("starts in %s", words.Wait(s.Starts.Sub(now)))
	}
	return words.Format("ends in %s", words.Wait(s.Ends.Sub(now)))
}

// stored is a contest with the level that it holds, whatever the arcade serves meanwhile.
type stored struct {
	Schedule
	Title words.Ref `json:"title"`
	Stage Stage     `json:"state"`
	// Automatic marks the arcade's own, which has another level each week.
	Automatic bool `json:"automatic,omitempty"`
	// Cancelled keeps the arcade's own from coming back within its week.
	Cancelled bool `json:"cancelled,omitempty"`
	// Listed is set once its winners are among the past ones.
	Listed bool `json:"listed,omitempty"`

	Plan   cabinet.Plan    `json:"plan"`
	Config json.RawMessage `json:"config,omitempty"`
}

func (c stored) public() Contest {
	if c.Plan.Content != (cabinet.Level{}) {
		c.Level = c.Plan.TypedLevel()
	}
	return Contest{c.Schedule, c.Title.Text(), c.Stage}
}

func (c stored) nextWeek() stored {
	c.Starts, c.Ends = c.Starts.Add(cabinet.Week), c.Ends.Add(cabinet.Week)
	c.Stage, c.Config, c.Listed = Announced, nil, false
	return c
}

// isOn reports whether a game is played on the very level that the contest holds.
func (c stored) isOn(game string, content cabinet.Level, config json.RawMessage) bool {
	if content != (cabinet.Level{}) {
		return c.Game == game && c.Plan.Content == content
	}
	return c.Game == game && bytes.Equal(c.Config, config)
}

// counts reports whether a finished game is an entry. It must both begin and end within the contest.
func (c stored) counts(g *result.Game) bool {
	fair := g.Plan.Race == "" && g.Plan.Retry == "" && !c.Cancelled
	return fair && c.On(g.Started) && c.On(g.Ended) && c.isOn(g.Cabinet.Name, g.Plan.Content, g.Setup.Config)
}

// lent is the contest's level for a player whose own would differ, or is locked.
func (c stored) lent() cabinet.Plan {
	plan := c.Plan
	plan.Config, plan.Board, plan.Lent, plan.Stake = c.Config, c.public().Board().Name, true, words.Ref{}
	return plan
}
