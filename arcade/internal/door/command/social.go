package command

import (
	"fmt"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/agenda"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/races"
	"gemfall/arcade/internal/hall/replays"
)

// named is the argument of a command about another player.
type named struct {
	Name []string `arg:""`
}

func (n named) name() string { return strings.Join(n.Name, " ") }

type (
	follow   struct{ named }
	unfollow struct{ named }
	block    struct{ named }
	unblock  struct{ named }

	following  struct{}
	blocked    struct{}
	challenges struct{}
	inbox      struct{}
	badges     struct{}
	tasks      struct{}
)

func (f follow) Run(c *call, ties interface{ Follow(string) error }) error {
	return c.done("You follow "+f.name()+".", ties.Follow(f.name()))
}

func (u unfollow) Run(c *call, ties interface{ Unfollow(string) error }) error {
	return c.done("You do not follow "+u.name()+".", ties.Unfollow(u.name()))
}

func (b block) Run(c *call, ties interface{ Block(string) error }) error {
	return c.done(b.name()+" is blocked.", ties.Block(b.name()))
}

func (u unblock) Run(c *call, ties interface{ Unblock(string) error }) error {
	return c.done(u.name()+" is not blocked.", ties.Unblock(u.name()))
}

func (following) Run(c *call, ties interface{ Following() []friends.Person }) error {
	return c.show(ties.Following(), nil)
}
func (blocked) Run(c *call, ties interface{ Blocked() []friends.Person }) error {
	return c.show(ties.Blocked(), nil)
}
func (challenges) Run(c *call, all interface{ Races() []races.Race }) error {
	return c.show(all.Races(), nil)
}

type mailbox interface {
	Inbox() []friends.Letter
	MarkRead(shown ...friends.Letter) error
}

func (inbox) Run(c *call, mail mailbox) error {
	letters := mail.Inbox()
	if err := c.show(letters, nil); err != nil {
		return err
	}
	return mail.MarkRead(letters...)
}

func (badges) Run(c *call, earned interface{ Badges() []awards.Standing }) error {
	return c.show(earned.Badges(), nil)
}

func (tasks) Run(c *call, day interface{ Tasks() []awards.Standing }) error {
	return c.show(day.Tasks(), nil)
}

type agendaCommand struct{}

func (agendaCommand) Run(c *call, day interface{ Agenda() agenda.Agenda }) error {
	return c.show(day.Agenda().Items, nil)
}

type challenger interface {
	Challenge(replay, name string) (races.Race, error)
}

type challenge struct {
	Replay string   `arg:""`
	Name   []string `arg:"" optional:""`
}

func (ch challenge) Run(c *call, maker challenger) error {
	race, err := maker.Challenge(ch.Replay, strings.Join(ch.Name, " "))
	return c.show(struct {
		races.Race
		Command string `json:"command"`
		Link    string `json:"link,omitempty"`
	}{race, c.address.Command("race " + race.Code), c.address.Link("race " + race.Code)}, err)
}

type cabinetList interface{ Cabinets() []*cabinet.Cabinet }

type ladder struct {
	Game string `arg:""`
}

func (l ladder) Run(c *call, games cabinetList, p player) error {
	var names []string
	for _, cabinet := range games.Cabinets() {
		if cabinet.Match == nil || len(cabinet.Match.Ladder) == 0 {
			continue
		}
		if cabinet.Name == l.Game {
			return c.show(awards.Ladder(p.Progress(), cabinet), nil)
		}
		names = append(names, cabinet.Name)
	}
	if names == nil {
		return usageError{fmt.Errorf("%.40q has no ladder, and nor has any game here", l.Game)}
	}
	return usageError{fmt.Errorf("%.40q has no ladder; %s have one", l.Game, strings.Join(names, ", "))}
}

type reviewer interface {
	OpenOwn(id string) (replays.Played, error)
	Review(replays.Played) (cabinet.Review, error)
}

type review struct {
	Replay string `arg:""`
}

func (r review) Run(c *call, judge reviewer) error {
	played, err := judge.OpenOwn(r.Replay)
	if err != nil {
		return err
	}
	review, err := judge.Review(played)
	if err != nil || c.json {
		return c.show(review, err)
	}
	fmt.Fprintf(c.Out, "Accuracy %d%%\n\n", review.Accuracy)
	return c.show(review.Moves, nil)
}
