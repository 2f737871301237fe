package command

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/play"
	"gemfall/engine"
)

type bot struct {
	Enable enableBot `cmd:"" help:"Make this new account a bot's, for good."`
	Play   playBot   `cmd:"" help:"Play a game, with JSON on standard output."`
	Join   joinBot   `cmd:"" help:"Play one match in a room."`
}

type enableBot struct{}

func (enableBot) Run(c *call) error {
	return c.done(c.player.Account.Name()+" is a bot's account now; its key is "+c.player.Key+".", c.player.EnableBot())
}

type playBot struct {
	Game  string `arg:"" help:"One of the screens that help lists, such as campaign, or race."`
	Level string `arg:"" optional:"" help:"A solo game's level, a race's code, or the opponent: easy, medium, hard, quick or a name from the ladder."`
}

func (p playBot) Run(c *call) error {
	if p.Game == "race" {
		return c.asBot(func(*dialogue) (game string, err error) {
			course, err := c.player.Course(p.Level)
			if err != nil {
				return "", err
			}
			return c.player.StartRace(course, play.AnyGame)
		})
	}
	cabinet, ok := c.hall.Cabinet(p.Game)
	if !ok {
		var names []string
		for _, cabinet := range c.hall.Cabinets() {
			names = append(names, cabinet.Name)
		}
		return usageError{fmt.Errorf("there is no game %q; there are %s", p.Game, strings.Join(names, ", "))}
	}
	return c.asBot(func(d *dialogue) (game string, err error) {
		if cabinet.Solo != nil {
			return c.player.Games.Start(cabinet, p.Level, play.AnyGame)
		}
		if err := findOpponent(c.player, cabinet, p.Level); err != nil {
			return "", err
		}
		return d.awaitMatch()
	})
}

const quickLevel = "quick"

// findOpponent reads a match's level as a built-in bot's strength, or as the wish to meet another player's bot.
func findOpponent(player *hall.Visit, cabinet *cabinet.Cabinet, level string) error {
	if level == quickLevel {
		return player.QuickMatch(cabinet)
	}
	for strength := engine.Easy; strength <= engine.Hard; strength++ {
		if slices.Contains([]string{strength.String(), fmt.Sprint(int(strength) + 1)}, level) || level == "" && strength == engine.Medium {
			return player.PlayBot(cabinet, 0, cabinet.PlainBot(strength))
		}
	}
	for i, rung := range cabinet.Match.Ladder {
		if strings.EqualFold(rung.Name, level) {
			return player.PlayBot(cabinet, cabinet.Match.PracticeOption(), cabinet.Match.Rung(i+1))
		}
	}
	return usageError{fmt.Errorf("the level of %s is easy, medium, hard or %s, or a name from `ladder %[1]s`", cabinet.Name, quickLevel)}
}

type joinBot struct {
	Code string `arg:""`
}

func (j joinBot) Run(c *call) error {
	return c.asBot(func(d *dialogue) (game string, err error) {
		if err := c.player.Rooms.Join(j.Code); err != nil {
			return "", err
		}
		return d.awaitMatch()
	})
}

// asBot plays the game that find returns.
func (c *call) asBot(find func(*dialogue) (game string, err error)) error {
	if !c.player.Account.Bot() {
		return errors.New("only a bot's account plays this way: with a new key, run `name NEW` and then `bot enable`")
	}
	ctx, stop := context.WithCancel(c.player.Context())
	defer stop()
	d := newDialogue(ctx, c)
	game, err := find(d)
	if err != nil {
		return err
	}
	viewer, err := c.player.Games.Sit(game)
	if err != nil {
		return err
	}
	defer viewer.Leave()
	if err := d.play(viewer); err != nil {
		return err // the seat is kept for a while, as for anyone who drops
	}
	c.player.Rooms.Leave()
	return nil
}

// awaitMatch declares the bot ready and waits for its room's match to start.
func (d *dialogue) awaitMatch() (game string, err error) {
	for player := d.call.player; ; {
		seeking, _ := player.Rooms.Seeking() // asked first, since a search ends by giving a room
		view, err := player.Rooms.Room()
		switch {
		case err != nil && !seeking:
			return "", err
		case err == nil && view.Game != "":
			return view.Game, nil
		case err == nil && !view.Own().Ready:
			if err := player.Rooms.SetReady(true); err != nil {
				return "", err
			}
		}
		if err := d.wait(); err != nil {
			return "", err
		}
	}
}
