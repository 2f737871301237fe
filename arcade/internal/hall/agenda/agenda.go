// Package agenda lists all that is new for a player today. It keeps no state.
package agenda

import (
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/hall/contests"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/raid"
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/words"
)

// Kind is what an item is.
type Kind string

// The kinds, in the order that they are listed.
const (
	Turn      Kind = "turn"
	Challenge Kind = "challenge"
	Daily     Kind = "daily"
	Task      Kind = "task"
	Raid      Kind = "raid"
	Team      Kind = "team"
	Slow      Kind = "slow"
	Contest   Kind = "contest"
	Workshop  Kind = "workshop"
)

// Item is one thing to do.
type Item struct {
	Kind  Kind       `json:"kind"`
	Title words.Text `json:"title"`
	Done  bool       `json:"done"`
	// Screen is the command line that opens it.
	Screen string `json:"screen"`
	// State says how far it has come, or how long is left.
	State   words.Text `json:"state,omitempty"`
	Tickets int        `json:"tickets,omitempty"`

	// Lasting marks a level or a contest that stays for longer than the day.
	Lasting bool `json:"-"`
	// Game is the cabinet's name, if it has one.
	Game string `json:"-"`
	// Board is a contest's.
	Board cabinet.BoardName `json:"-"`
}

// Agenda is a player's day, and its items.
type Agenda struct {
	awards.Day
	Items []Item
}

// Client is one visit's.
type Client struct {
	Awards   awards.Client
	Cabinets func() []*cabinet.Cabinet
	Contests func() []contests.Contest
	Inbox    func() []friends.Letter
	Slow     SlowGames
	// LevelOfTheDay finds one that a player has made.
	LevelOfTheDay func(now time.Time) (workshop.Level, bool)
	// Raid says how the week's raid stands, if the arcade holds one.
	Raid func() (raid.Status, bool)
}

// Agenda reads the database.
func (cl Client) Agenda() Agenda {
	p := cl.Awards.Progress()
	waiting, toSlow := cl.turns(p.Now)
	a := Agenda{Day: cl.Awards.DayOf(p), Items: append(waiting, cl.challenges(p)...)}
	for _, daily := range a.Dailies {
		a.Items = append(a.Items, Item{
			Kind:    Daily,
			Title:   daily.Title,
			Done:    daily.Done,
			Screen:  strings.TrimSpace(daily.Game + " " + daily.Level),
			Tickets: awards.TicketsPerDaily,
			Lasting: daily.Lasting,
			Game:    daily.Game,
		})
	}
	for _, task := range a.Tasks {
		a.Items = append(a.Items, Item{
			Kind:    Task,
			Title:   task.Does,
			Done:    task.Earned(),
			Screen:  task.Game,
			State:   words.Format("%d/%d", task.Done, task.Need),
			Tickets: task.Tickets,
			Game:    task.Game,
		})
	}
	a.Items = slices.Concat(a.Items, cl.raid(p), cl.teamGames(p), toSlow, cl.contests(p))
	if level, ok := cl.LevelOfTheDay(p.Now); ok {
		a.Items = append(a.Items, Item{
			Kind:   Workshop,
			Title:  words.Format("%s, by %s", level.Name, level.Maker),
			Done:   level.Played || level.Own,
			Screen: "workshop " + level.Code,
		})
	}
	return a
}

// challenges lists those that the player has yet to run, while their races last.
func (cl Client) challenges(p cabinet.Progress) (items []Item) {
	for _, l := range cl.Inbox() {
		if l.Kind != friends.Challenge {
			continue
		}
		board := cabinet.Races.Named(l.Code)
		if _, ran := p.Best(board); !ran && p.HasBoard(board) {
			items = append(items, Item{Kind: Challenge, Title: l.Text, Screen: "race " + l.Code})
		}
	}
	return items
}

// raid is done once the day's tries are spent, or the boss has fallen. A guest never had any.
func (cl Client) raid(p cabinet.Progress) []Item {
	status, held := cl.Raid()
	if !held {
		return nil
	}
	return []Item{{
		Kind:   Raid,
		Title:  words.Format("Raid: %s", status.Name),
		Done:   status.Tries == 0 && !p.Guest(),
		Screen: status.Game,
		State:  status.State(),
		Game:   status.Game,
	}}
}

func (cl Client) contests(p cabinet.Progress) (items []Item) {
	for _, c := range cl.Contests() {
		if c.Starts.Sub(p.Now) > cabinet.Week {
			continue
		}
		item := Item{
			Kind:    Contest,
			Title:   words.Format("Contest %s: %s", c.Name, c.Title),
			Screen:  "contest " + c.Name,
			State:   c.Countdown(p.Now),
			Lasting: true,
			Game:    c.Game,
			Board:   c.Board().Name,
		}
		_, item.Done = p.Best(item.Board)
		items = append(items, item)
	}
	return items
}
