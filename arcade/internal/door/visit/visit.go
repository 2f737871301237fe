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
	"strings"
	"time"

	"gemfall/arcade/internal/door/command"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/screen/home"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// Config is what a [Door] is made of. docs/operating.md explains the limits.
type Config struct {
	Hall *hall.Hall
	// Cabinets returns the newest, which keep their names and order.
	Cabinets func() []*tui.Cabinet
	Commands command.Config
	Log      *slog.Logger
	Meter    *meter.Meter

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
)

// Door lets visits in. It is safe for concurrent use.
type Door struct {
	config   Config
	visits   *limit.Counts
	work     *limit.Buckets // in microseconds
	botMoves *limit.Buckets
}

// NewDoor returns the door of one server.
func NewDoor(config Config) *Door {
	config.Commands.Screens = tui.Shortcuts(config.Cabinets())
	return &Door{
		config: config, visits: limit.AtMost(2 * config.Share),
		work:     limit.PerPeriod(config.Share*int(workPerPlayer.Microseconds()), time.Second),
		botMoves: limit.PerPeriod(config.InputRate, time.Second),
	}
}

// Request is someone asking to come in.
type Request struct {
	who.Visitor
	Args     []string
	In       io.Reader
	Out, Err io.Writer
	// Terminal is nil for a client without one.
	Terminal *Terminal
}

// Terminal is a client's.
type Terminal struct {
	Display *term.Display
	Window  *term.Window
	Look    term.Look
	User    string
}

// Serve runs one visit to its end, and returns its exit status.
func (d *Door) Serve(ctx context.Context, r Request) (status int) {
	if !d.visits.Take(r.Origin, 1) {
		return command.Fail(
			r.Err,
			command.Refused,
			d.config.Meter.Refusal(
				"visits_per_address",
				errors.New("too many sessions from your address; close one and try again"),
			),
		)
	}
	defer d.visits.Give(r.Origin, 1)
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	idle := time.AfterFunc(d.config.IdleTimeout, func() {
		end(
			d.config.Meter.Refusal(
				"idle",
				fmt.Errorf("nothing was typed for %s, so your visit has ended", d.config.IdleTimeout),
			),
		)
	})
	defer idle.Stop()
	r.In = wakeful{r.In, idle, d.config.IdleTimeout}

	d.spend(ctx, r.Origin, visitCost)
	v, err := d.config.Hall.Connect(ctx, r.Visitor)
	if err != nil {
		return command.Fail(r.Err, command.Refused, err)
	}
	defer v.Close()

	if line, forced := d.config.Hall.Access.ForcedCommand(r.Visitor); forced {
		r.Args = Split(cmp.Or(strings.TrimSpace(line), "help"))
	}
	switch to, usage := tui.ParseRoute(d.config.Cabinets(), r.Args); {
	case to == nil && len(r.Args) > 0 && who.IsBrowser(r.Key): // or a link could run a command in its reader's name
		return command.Fail(r.Err, command.Usage, fmt.Errorf("there is no screen %.40q", r.Args[0]))
	case to == nil && (len(r.Args) > 0 || r.Terminal == nil):
		return d.runCommand(v, r)
	case v.Account.Banned() != nil:
		return command.Fail(r.Err, command.Refused, v.Account.Banned())
	case r.Terminal == nil:
		line := d.config.Hall.Address.Command(strings.Join(r.Args, " "))
		return command.Fail(r.Err, command.Usage, fmt.Errorf("%s needs a terminal: add -t, as in %s", r.Args[0], line))
	case usage != nil:
		return command.Fail(r.Err, command.Usage, usage)
	default:
		return d.farewell(r.Out, d.runScreens(v, r, to))
	}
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

func (d *Door) runScreens(v *hall.Visit, r Request, to tui.Route) error {
	log, began, t := d.config.Log.With("address", r.Origin, "key", r.Key), time.Now(), r.Terminal
	log.Info("visit began", "name", v.Account.Name())
	t.Display.OnFrame = d.config.Meter.Frame
	t.Display.OnScale = func(took time.Duration) { d.spend(v.Context(), r.Origin, took) }
	model := home.NewModel(v, home.Options{Cabinets: d.config.Cabinets, Look: t.Look, User: t.User, To: to})
	err := tui.RunRemote(v.Context(), model, tui.Terminal{
		In: r.In, Display: t.Display, Window: t.Window, InputRate: d.config.InputRate,
		OnTooFast: func() { d.config.Meter.Refused("input_rate") },
		OnWork:    func(took time.Duration) { d.spend(v.Context(), r.Origin, min(took, dearestFrame)) },
	}, d.config.Log)
	log = log.With("name", v.Account.Name(), "lasted", time.Since(began).Round(time.Second).String())
	if err != nil {
		log = log.With("why", err)
	}
	log.Info("visit ended")
	return err
}

func (d *Door) farewell(out io.Writer, why error) (status int) {
	if why == nil {
		fmt.Fprintf(out, "Thanks for playing %s.\n", d.config.Hall.Title)
		return 0
	}
	fmt.Fprintln(out, words.Sentence(words.Of(why)))
	if errors.Is(why, hall.ErrClosing) {
		return 0
	}
	return command.Refused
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
