package command

import (
	"fmt"
	"strings"

	"gemfall/arcade/internal/hall/social"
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

func (f follow) Run(c *call) error {
	return c.done("You follow "+f.name()+".", c.player.Social.Follow(f.name()))
}

func (u unfollow) Run(c *call) error {
	return c.done("You do not follow "+u.name()+".", c.player.Social.Unfollow(u.name()))
}

func (b block) Run(c *call) error {
	return c.done(b.name()+" is blocked.", c.player.Social.Block(b.name()))
}

func (u unblock) Run(c *call) error {
	return c.done(u.name()+" is not blocked.", c.player.Social.Unblock(u.name()))
}

func (following) Run(c *call) error  { return c.show(c.player.Social.Following(), nil) }
func (blocked) Run(c *call) error    { return c.show(c.player.Social.Blocked(), nil) }
func (challenges) Run(c *call) error { return c.show(c.player.Social.Races(), nil) }

func (inbox) Run(c *call) error {
	letters := c.player.Social.Inbox()
	if err := c.show(letters, nil); err != nil {
		return err
	}
	return c.player.Social.MarkRead(letters...)
}

func (badges) Run(c *call) error {
	return c.show(social.Badges(c.player.Progress(), c.hall.Cabinets()), nil)
}

func (tasks) Run(c *call) error {
	return c.show(social.Tasks(c.player.Progress(), c.hall.Cabinets()), nil)
}

type challenge struct {
	Replay string   `arg:""`
	Name   []string `arg:"" optional:""`
}

func (ch challenge) Run(c *call) error {
	race, err := c.player.Challenge(ch.Replay, strings.Join(ch.Name, " "))
	return c.show(struct {
		social.Race
		Command string `json:"command"`
		Link    string `json:"link,omitempty"`
	}{race, c.hall.Address().Command("race " + race.Code), c.hall.Address().Link("race " + race.Code)}, err)
}

type ladder struct {
	Game string `arg:""`
}

func (l ladder) Run(c *call) error {
	var names []string
	for _, cabinet := range c.hall.Cabinets() {
		if cabinet.Match != nil && cabinet.Name == l.Game {
			return c.show(social.Ladder(c.player.Progress(), cabinet), nil)
		} else if cabinet.Match != nil {
			names = append(names, cabinet.Name)
		}
	}
	return usageError{fmt.Errorf("%.40q has no ladder; %s have one", l.Game, strings.Join(names, ", "))}
}

type review struct {
	Replay string `arg:""`
}

func (r review) Run(c *call) error {
	played, err := c.player.Played(r.Replay)
	if err != nil {
		return err
	}
	review, err := c.player.Review(played)
	if err != nil || c.json {
		return c.show(review, err)
	}
	fmt.Fprintf(c.Out, "Accuracy %d%%\n\n", review.Accuracy)
	return c.show(review.Moves, nil)
}
