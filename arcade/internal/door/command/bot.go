package command

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/races"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/engine"
)

type bot struct {
	Enable enableBot `cmd:"" help:"Make this new account a bot's, for good."`
	Play   playBot   `cmd:"" help:"Play a game, with JSON on standard output."`
	Join   joinBot   `cmd:"" help:"Play one match in a room, or a turn of a slow Duel."`
}

type enableBot struct{}

func (enableBot) Run(c *call, p identity, a interface{ EnableBot() error }) error {
	return c.done(p.Name()+" is a bot's account now; its key is "+p.Fingerprint()+".", a.EnableBot())
}

// What a bot asks of the hall.
type (
	botVisit interface {
		Inbox() *notice.Inbox
		Progress() cabinet.Progress
	}
	botGames interface {
		Start(c *cabinet.Cabinet, level, replacing string) (game string, err error)
		Sit(game string) (*play.Viewer, error)
	}
	botRooms interface {
		Join(code string) error
		Room() (lobby.View, error)
		Seeking() (seeking bool, held error)
		SetReady(bool) error
		Leave()
	}
	botMatches interface {
		QuickMatch(*cabinet.Cabinet) error
		PlayBot(c *cabinet.Cabinet, option int, bot cabinet.Opponent) error
	}
	botRaces interface {
		Course(code string) (races.Course, error)
		StartRace(course races.Course, replacing string) (game string, err error)
	}
)

type botSeat struct {
	visit botVisit
	games botGames
	rooms botRooms
}

type playBot struct {
	Game  string `arg:"" help:"One of the screens that help lists, such as campaign, or race."`
	Level string `arg:"" optional:"" help:"A solo game's level, a race's code, or the opponent: easy, medium, hard, quick or a name from the ladder."`
}

func (p playBot) Run(c *call, visit botVisit, games botGames, rooms botRooms,
	opponents botMatches, racing botRaces, list cabinetList,
) error {
	seat := botSeat{visit, games, rooms}
	if p.Game == "race" {
		return c.asBot(seat, func(*dialogue) (game string, err error) {
			course, err := racing.Course(p.Level)
			if err != nil {
				return "", err
			}
			return racing.StartRace(course, play.AnyGame)
		})
	}
	var names []string
	for _, cabinet := range list.Cabinets() {
		names = append(names, cabinet.Name)
	}
	if !slices.Contains(names, p.Game) {
		return usageError{fmt.Errorf("there is no game %q; there are %s", p.Game, strings.Join(names, ", "))}
	}
	cabinet := list.Cabinets()[slices.Index(names, p.Game)]
	return c.asBot(seat, func(d *dialogue) (game string, err error) {
		if cabinet.Solo != nil {
			return games.Start(cabinet, p.Level, play.AnyGame)
		}
		if err := findOpponent(opponents, visit.Progress(), cabinet, p.Level); err != nil {
			return "", err
		}
		return d.awaitMatch(rooms)
	})
}

const quickLevel = "quick"

// findOpponent reads a match's level as a built-in bot's strength, or as the wish to meet another player's bot.
// A number is that of a level, if the match has them.
func findOpponent(player botMatches, progress cabinet.Progress, cabinet *cabinet.Cabinet, level string) error {
	if level == quickLevel {
		return player.QuickMatch(cabinet)
	}
	if _, err := strconv.Atoi(level); err == nil && cabinet.Match.HasLevels() {
		option, err := cabinet.Match.FindLevel(level)
		if err != nil {
			return err
		}
		return player.PlayBot(cabinet, option, cabinet.PlainBot(engine.Medium))
	}
	_, usual := cabinet.Match.Choices(progress)
	for strength := engine.Easy; strength <= engine.Hard; strength++ {
		if slices.Contains([]string{strength.String(), fmt.Sprint(int(strength) + 1)}, level) ||
			level == "" && strength == engine.Medium {
			return player.PlayBot(cabinet, usual, cabinet.PlainBot(strength))
		}
	}
	for i, rung := range cabinet.Match.Ladder {
		if strings.EqualFold(rung.Name, level) {
			return player.PlayBot(cabinet, cabinet.Match.PracticeOption(), cabinet.Match.Rung(i+1))
		}
	}
	if cabinet.Match.HasLevels() {
		return usageError{fmt.Errorf("the level of %s is a number, easy, medium, hard or %s", cabinet.Name, quickLevel)}
	}
	return usageError{
		fmt.Errorf(
			"the level of %s is easy, medium, hard or %s, or a name from `ladder %[1]s`",
			cabinet.Name,
			quickLevel,
		),
	}
}

type joinBot struct {
	Code string `arg:""`
}

func (j joinBot) Run(c *call, visit botVisit, games botGames, rooms botRooms, slow botTurns) error {
	if turns.IsCode(j.Code) {
		return c.converse(visit, func(d *dialogue) error { return d.playSlow(slow, j.Code) })
	}
	return c.asBot(botSeat{visit, games, rooms}, func(d *dialogue) (game string, err error) {
		if err := rooms.Join(j.Code); err != nil {
			return "", err
		}
		return d.awaitMatch(rooms)
	})
}

// converse speaks the bot protocol, with a bot alone.
func (c *call) converse(visit botVisit, talk func(*dialogue) error) error {
	if !visit.Progress().Bot() {
		return errors.New("only a bot's account plays this way: with a new key, run `name NEW` and then `bot enable`")
	}
	ctx, stop := context.WithCancel(c.ctx)
	defer stop()
	return talk(newDialogue(ctx, c, visit.Inbox()))
}

// asBot plays the game that find returns.
func (c *call) asBot(seat botSeat, find func(*dialogue) (game string, err error)) error {
	return c.converse(seat.visit, func(d *dialogue) error {
		game, err := find(d)
		if err != nil {
			return err
		}
		viewer, err := seat.games.Sit(game)
		if err != nil {
			return err
		}
		defer viewer.Leave()
		if err := d.play(viewer); err != nil {
			return err // the seat is kept for a while, as for anyone who drops
		}
		seat.rooms.Leave()
		return nil
	})
}

// awaitMatch declares the bot ready and waits for its room's match to start.
func (d *dialogue) awaitMatch(rooms botRooms) (game string, err error) {
	for {
		seeking, _ := rooms.Seeking() // asked first, since a search ends by giving a room
		view, err := rooms.Room()
		switch {
		case err != nil && !seeking:
			return "", err
		case err == nil && view.Game != "":
			return view.Game, nil
		case err == nil && !view.Own().Ready:
			if err := rooms.SetReady(true); err != nil {
				return "", err
			}
		}
		if err := d.wait(); err != nil {
			return "", err
		}
	}
}
