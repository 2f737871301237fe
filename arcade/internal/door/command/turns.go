package command

import (
	"errors"
	"strings"

	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/arcade/internal/hall/turns"
)

type slowDuel struct {
	Name []string `arg:"" optional:"" help:"Without a name, whoever first uses the code is the rival."`
}

type slowChallenger interface {
	Challenge(name string) (turns.Game, error)
}

func (d slowDuel) Run(c *call, games slowChallenger) error {
	game, err := games.Challenge(strings.Join(d.Name, " "))
	screen := "slow " + game.Code
	return c.show(struct {
		turns.Game
		Command string `json:"command"`
		Link    string `json:"link,omitempty"`
	}{game, c.address.Command(screen), c.address.Link(screen)}, err)
}

type listTurns struct{}

type turnList interface {
	MayPlay() error
	Turns() []turns.Game
}

func (listTurns) Run(c *call, games turnList) error { return c.show(games.Turns(), games.MayPlay()) }

type resign struct {
	Code string `arg:""`
}

func (r resign) Run(c *call, games interface{ Resign(code string) error }) error {
	return c.done("That game is over.", games.Resign(r.Code))
}

// botTurns is what a bot asks of slow games.
type botTurns interface {
	Accept(code string) error
	Find(code string) (turns.Game, error)
	Sit(code string) (*play.Viewer, error)
	MarkSeen(code string) error
}

// playSlow accepts a slow game, and plays it for as long as it is the bot's turn.
func (d *dialogue) playSlow(games botTurns, code string) error {
	if err := games.Accept(code); err != nil {
		return err
	}
	viewer, err := games.Sit(code)
	if err != nil {
		return d.reportEnded(games, code, err)
	}
	defer viewer.Leave()
	// A game stops running when it is called off, or an open challenge is accepted. The next call finds out which.
	if err = d.play(viewer); errors.Is(err, errOthersTurn) || errors.Is(err, runner.ErrStopped) {
		return d.call.showJSON(struct {
			Type string `json:"type"`
		}{"wait"})
	} else if err != nil {
		return err
	}
	return games.MarkSeen(code)
}

// reportEnded gives the result of a game that ended while the bot was away, or else why it has no seat.
func (d *dialogue) reportEnded(games botTurns, code string, noSeat error) error {
	game, err := games.Find(code)
	if err != nil || game.Result == nil {
		return noSeat
	}
	if err := d.result(game.Result.Result, game.Result.Reason, game.Result.Replay); err != nil {
		return err
	}
	return games.MarkSeen(code)
}
