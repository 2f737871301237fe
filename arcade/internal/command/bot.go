package command

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/engine"
)

type bot struct {
	Enable enableBot `cmd:"" help:"Make this new account a bot's, for good."`
	Play   playBot   `cmd:"" help:"Play a game, with JSON on standard output."`
	Join   joinBot   `cmd:"" help:"Play one match in a room."`
}

type enableBot struct{}

func (enableBot) Run(c *call) error {
	return c.done("This is a bot's account now.", c.player.EnableBot())
}

type playBot struct {
	Game  string `arg:"" help:"One of the screens that help lists, such as campaign."`
	Level string `arg:"" optional:"" help:"A solo game's level, or the opponent: easy, medium, hard or quick."`
}

func (p playBot) Run(c *call) error {
	cabinet, ok := c.hall.Cabinet(p.Game)
	if !ok {
		var names []string
		for _, cabinet := range c.hall.Cabinets() {
			names = append(names, cabinet.Name)
		}
		return usageError{fmt.Errorf("there is no game %q; there are %s", p.Game, strings.Join(names, ", "))}
	}
	return c.asBot(func(d *dialogue) (*hall.Game, error) {
		if cabinet.Solo != nil {
			return c.player.Start(cabinet, p.Level)
		}
		if err := findOpponent(c.player, cabinet, p.Level); err != nil {
			return nil, err
		}
		return d.awaitMatch()
	})
}

const quickLevel = "quick"

// findOpponent reads a match's level as a built-in bot's strength, or as the wish to meet another player's bot.
func findOpponent(player *hall.Player, cabinet *cabinet.Cabinet, level string) error {
	if level == quickLevel {
		return player.QuickMatch(cabinet)
	}
	for strength := engine.Easy; strength <= engine.Hard; strength++ {
		if slices.Contains([]string{strength.String(), fmt.Sprint(int(strength) + 1)}, level) || level == "" && strength == engine.Medium {
			return player.PlayBots(cabinet, 0, strength)
		}
	}
	return usageError{fmt.Errorf("the level of %s is easy, medium, hard or %s", cabinet.Name, quickLevel)}
}

type joinBot struct {
	Code string `arg:""`
}

func (j joinBot) Run(c *call) error {
	return c.asBot(func(d *dialogue) (*hall.Game, error) {
		if err := c.player.Join(j.Code); err != nil {
			return nil, err
		}
		return d.awaitMatch()
	})
}

// asBot plays the game that find returns.
func (c *call) asBot(find func(*dialogue) (*hall.Game, error)) error {
	if !c.player.Bot() {
		return errors.New("only a bot's account plays this way: with a new key, run `name NEW` and then `bot enable`")
	}
	ctx, stop := context.WithCancel(c.player.Context())
	defer stop()
	d := newDialogue(ctx, c)
	game, err := find(d)
	if err != nil {
		return err
	}
	viewer, err := c.player.Sit(game)
	if err != nil {
		return err
	}
	defer viewer.Leave()
	if err := d.play(viewer); err != nil {
		return err // the seat is kept for a while, as for anyone who drops
	}
	c.player.LeaveRoom()
	return nil
}

// awaitMatch declares the bot ready and waits for its room's match to start.
func (d *dialogue) awaitMatch() (*hall.Game, error) {
	for player := d.call.player; ; {
		seeking := player.Seeking() // asked first, since a search ends by giving a room
		view, err := player.Room()
		switch {
		case err != nil && !seeking:
			return nil, err
		case err == nil && view.Game != nil:
			return view.Game, nil
		case err == nil && !view.Own().Ready:
			if err := player.SetReady(true); err != nil {
				return nil, err
			}
		}
		if err := d.wait(); err != nil {
			return nil, err
		}
	}
}
