package command

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/runner"
	"gemfall/engine"
)

// maxLine leaves room for spaces round the longest move.
const maxLine = 4 * engine.MaxMoveLen

// dialogue is the bot protocol, which docs/makers/bots.md describes.
type dialogue struct {
	ctx     context.Context
	call    *call
	changes chan struct{}
	lines   chan line
}

type line struct {
	move     string
	overlong bool
}

func newDialogue(ctx context.Context, c *call, inbox *notice.Inbox) *dialogue {
	d := &dialogue{ctx: ctx, call: c, changes: make(chan struct{}, 1), lines: make(chan line)}
	inbox.Listen(func() {
		select {
		case d.changes <- struct{}{}:
		default:
		}
	})
	go d.read()
	return d
}

// read holds one line at a time. Each part of a long one takes as long as a move.
func (d *dialogue) read() {
	defer close(d.lines)
	in := bufio.NewReader(d.call.In)
	for overlong := false; d.call.Pace(d.ctx) == nil; {
		text, more, err := in.ReadLine()
		if err != nil {
			return
		}
		overlong = overlong || len(text) > maxLine
		if more {
			continue
		}
		select {
		case d.lines <- line{strings.TrimSpace(string(text)), overlong}:
		case <-d.ctx.Done():
		}
		overlong = false
	}
}

func (d *dialogue) wait() error {
	select {
	case <-d.changes:
		return nil
	case <-d.ctx.Done():
		return context.Cause(d.ctx)
	}
}

var errOthersTurn = errors.New("it is the rival's turn")

// play asks for moves until the game has a result or, in a slow game, until [errOthersTurn].
func (d *dialogue) play(viewer *play.Viewer) error {
	var asked []string // the legal moves of a state that awaits its answer
	var rested <-chan time.Time
	for {
		frame, _, err := viewer.Next()
		if frame.Outcome != nil {
			receipt := viewer.Receipt()
			return d.result(frame.Outcome.Results[viewer.Seat], receipt.Reason, receipt.Replay)
		} else if err != nil {
			return cmp.Or(context.Cause(d.ctx), err) // a ban says more than that the game has stopped
		}
		if viewer.Game.Plan.Slow != "" && !frame.MayMove && !frame.Over {
			return errOthersTurn
		}
		if asked == nil && rested == nil && frame.MayMove {
			if asked, err = d.ask(viewer); err != nil {
				return err
			}
		}
		lines := d.lines
		if asked == nil {
			lines = nil
		}
		select {
		case <-d.changes:
		case <-rested:
			rested = nil
		case <-d.ctx.Done():
			return context.Cause(d.ctx)
		case answer, ok := <-lines:
			if !ok {
				return errors.New("the input ended before the game did")
			}
			if refusal := try(viewer, answer, asked); refusal == nil {
				rested = time.After(viewer.Game.Cabinet.BotGap)
			} else if err := d.refuse(refusal); err != nil {
				return err
			}
			asked = nil
		}
	}
}

func (d *dialogue) ask(viewer *play.Viewer) ([]string, error) {
	view, legal := viewer.Turn()
	if len(legal) == 0 {
		return nil, nil
	}
	return legal, d.call.showJSON(struct {
		Type  string      `json:"type"`
		Seat  engine.Seat `json:"seat"`
		View  engine.View `json:"view"`
		Legal []string    `json:"legal"`
	}{"state", viewer.Seat, view, legal})
}

// try plays a line, unless the rules would take it for a wasted attempt.
func try(viewer *play.Viewer, answer line, legal []string) error {
	if answer.overlong {
		return fmt.Errorf("a move has at most %d bytes", engine.MaxMoveLen)
	}
	if viewer.Bounces(answer.move) {
		if slices.Contains(legal, answer.move) {
			return nil // the board changed while the bot thought, which is no error of its own
		}
		return fmt.Errorf("%q makes no line", answer.move)
	}
	if err := viewer.Play(answer.move); !errors.Is(err, runner.ErrEnded) && !errors.Is(err, engine.ErrOver) {
		return err
	}
	return nil // too late, and the result is on its way
}

func (d *dialogue) refuse(why error) error {
	return d.call.showJSON(struct {
		Type    string `json:"type"`
		Message string `json:"message"`
	}{"error", why.Error()})
}

func (d *dialogue) result(result engine.Result, reason engine.Reason, replay string) error {
	return d.call.showJSON(struct {
		Type string `json:"type"`
		engine.Result
		Reason string `json:"reason"`
		Replay string `json:"replay"`
	}{"result", result, reason.String(), replay})
}
