// Package visit is what every way into the arcade shares: admission, the limits
// on one address, idleness, and the choice between a screen and a command. It
// knows no game, and nothing of SSH or storage.
package visit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/url"
	"runtime/debug"
	"strings"
	"time"

	"gemfall/arcade/internal/door/command"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// Config is what a [Door] is made of. docs/operators/settings.md explains the limits.
type Config struct {
	Hall *hall.Hall
	// Cabinets returns the newest, which keep their names and order.
	Cabinets func() []*tui.Cabinet
	Commands command.Config
	Log      *slog.Logger
	Meter    *meter.Meter

	// Language is for those whose client names none that the arcade has.
	Language *words.Language

	// Share is how many players one address may stand for.
	Share       int
	InputRate   int
	IdleTimeout time.Duration
}

// An address may take so much of the server's time each second, for each player of its share.
const (
	workPerPlayer = time.Millisecond
	// A visit and a bot's move are charged a flat rate, since most of their time is spent waiting.
	visitCost, botMoveCost = time.Millisecond, 100 * time.Microsecond
	// dearestFrame keeps a stall of the whole server from being charged to whoever was drawing.
	dearestFrame = 3 * time.Millisecond
	leastCharge  = time.Millisecond
)

// Door lets visits in. It is safe for concurrent use.
type Door struct {
	config   Config
	visits   *limit.Counts
	work     *limit.Buckets // in microseconds
	botMoves *limit.Buckets
	workers  *tui.Workers
	pacer    tui.Pacer
}

// NewDoor returns the door of one server.
func NewDoor(config Config) *Door {
	config.Commands.Screens = append(tui.Shortcuts(config.Cabinets()), "reader [SCREEN [LEVEL]]")
	return &Door{
		config: config, visits: limit.AtMost(2 * config.Share),
		work:     limit.PerPeriod(config.Share*int(workPerPlayer.Microseconds()), time.Second),
		botMoves: limit.PerPeriod(config.InputRate, time.Second),
		workers:  tui.NewWorkers(),
	}
}

// Request is someone asking to come in.
type Request struct {
	who.Visitor
	Args     []string
	In       io.Reader
	Out, Err io.Writer
	// Exit is called last, once, with the visit's status.
	Exit func(status int)
	// User suggests a newcomer's name. Locale is the client's, or its Accept-Language.
	User, Locale string
	// Site is where a browser has reached the arcade, and nil for any other client.
	Site *url.URL
	// Terminal is nil for a client without one.
	Terminal *Terminal
}

// Terminal is a client's.
type Terminal struct {
	Display *term.Display
	Window  *term.Window
	Look    term.Look
	// ToReader, if set, sends the client to where it can have plain lines, which it cannot here.
	ToReader func()
}

// Serve starts a visit. It returns as soon as the screens are up, so that they keep no
// goroutine waiting, or else when the visit is over. Either way that ends with [Request.Exit].
func (d *Door) Serve(ctx context.Context, r Request) {
	if !d.visits.Take(r.Origin, 1) {
		r.Exit(d.refuse(r, d.config.Meter.Refusal("visits_per_address", errTooManySessions)))
		return
	}
	ctx, end := context.WithCancelCause(ctx)
	idle := time.AfterFunc(d.config.IdleTimeout, func() {
		why := words.Errorf("nothing was typed for %s, so your visit has ended", d.config.IdleTimeout)
		end(d.config.Meter.Refusal("idle", why))
	})
	r.In = wakeful{r.In, idle, d.config.IdleTimeout}
	var v *hall.Visit
	exit := r.Exit
	r.Exit = func(status int) {
		if v != nil {
			v.Close()
		}
		idle.Stop()
		end(nil)
		d.visits.Give(r.Origin, 1)
		exit(status)
	}
	defer func() {
		if cause := recover(); cause != nil {
			d.config.Log.Error("panic in a session", "cause", cause, "stack", string(debug.Stack()))
			r.Exit(command.Refused)
		}
	}()

	d.spend(ctx, r.Origin, visitCost)
	v, err := d.config.Hall.Connect(ctx, r.Visitor)
	if err != nil {
		r.Exit(d.refuse(r, err))
	} else if status, over := d.start(v, r); over {
		r.Exit(status)
	}
}

// start runs a command to its end, or sets the screens going.
func (d *Door) start(v *hall.Visit, r Request) (status int, over bool) {
	if r.Site != nil {
		v.Address = v.Address.SeenFrom(r.Site)
	}
	if line, forced := d.config.Hall.Access.ForcedCommand(r.Visitor); forced {
		r.Args = Split(cmp.Or(strings.TrimSpace(line), "help"))
	}
	spoken, prefersReader := len(r.Args) > 0 && r.Args[0] == "reader", v.Progress().Settings().Reader
	if spoken {
		r.Args = r.Args[1:]
	}
	switch to, usage := tui.ParseRoute(d.config.Cabinets(), r.Args); {
	case to == nil && len(r.Args) > 0 && (spoken || r.Site != nil): // or a link could run a command
		status = command.Fail(r.Err, command.Usage, fmt.Errorf("there is no screen %.40q", r.Args[0]))
	case to == nil && !spoken && (len(r.Args) > 0 || r.Terminal == nil):
		status = d.runCommand(v, r)
	case v.Account.Banned() != nil:
		status = d.refuse(r, v.Account.Banned())
	case r.Terminal == nil && !spoken && !prefersReader:
		line := d.config.Hall.Address.Command(strings.Join(r.Args, " "))
		status = command.Fail(
			r.Err,
			command.Usage,
			fmt.Errorf("%s needs a terminal: add -t, as in %s", r.Args[0], line),
		)
	case usage != nil:
		status = command.Fail(r.Err, command.Usage, usage)
	case !spoken && prefersReader && r.Terminal != nil && r.Terminal.ToReader != nil:
		r.Terminal.ToReader()
	default:
		d.play(v, r, to, spoken || prefersReader)
		return 0, false
	}
	return status, true
}

var errTooManySessions = words.Error("too many sessions from your address; close one and try again")

// refuse answers a person in their language. A script has no terminal, and reads English.
func (d *Door) refuse(r Request, why error) (status int) {
	if r.Terminal != nil || r.Site != nil {
		why = errors.New(d.language(r.Locale).Say(words.Of(why)))
	}
	return command.Fail(r.Err, command.Refused, why)
}

// spend charges an address for work, and waits if it has had its share.
func (d *Door) spend(ctx context.Context, origin string, work time.Duration) {
	_ = d.work.Wait(ctx, origin, int(work.Microseconds())) // it fails only as the visit ends
}

func (d *Door) runCommand(v *hall.Visit, r Request) int {
	return d.config.Commands.Run(v, r.Args, command.Streams{
		In: r.In, Out: r.Out, Err: r.Err, Terminal: r.Terminal != nil,
		// By player, or each new game would bring a fresh burst.
		Pace: func(ctx context.Context) error {
			d.spend(ctx, r.Origin, botMoveCost)
			return d.botMoves.Wait(ctx, fmt.Sprint(v.Account.Contestant().Player), 1)
		},
	})
}

// wakeful puts off a timer with each thing that is typed.
type wakeful struct {
	io.Reader
	timer *time.Timer
	after time.Duration
}

func (w wakeful) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	if n > 0 && w.timer.Stop() {
		w.timer.Reset(w.after)
	}
	return n, err
}
