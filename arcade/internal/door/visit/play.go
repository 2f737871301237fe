package visit

import (
	"errors"
	"fmt"
	"time"

	"gemfall/arcade/internal/door/command"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/screen/home"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// play sets the screens going, to be shown or spoken.
func (d *Door) play(v *hall.Visit, r Request, to tui.Route, spoken bool) {
	log, began := d.config.Log, time.Now()
	log.Info("visit began", "address", r.Origin, "key", r.Key, "name", v.Account.Name())
	look := term.Look{Spoken: true, Calm: true, Browser: r.Site != nil}
	if !spoken {
		look = r.Terminal.Look
	}
	look.Language = d.language(r.Locale)
	model := home.NewModel(v, home.Options{Cabinets: d.config.Cabinets, Look: look, User: r.User, To: to})
	d.run(v, r, model, spoken, func(err error) {
		lasted := time.Since(began).Round(time.Second).String()
		details := []any{"address", r.Origin, "key", r.Key, "name", v.Account.Name(), "lasted", lasted}
		if err != nil {
			details = append(details, "why", err)
		}
		log.Info("visit ended", details...)
		r.Exit(d.sayFarewell(r, model, err))
	})
}

// sayFarewell says why the visit is over.
func (d *Door) sayFarewell(r Request, model *tui.Model, err error) (status int) {
	if err == nil {
		fmt.Fprintln(r.Out, model.Say(words.Format("Thanks for playing %s.", d.config.Hall.Title)))
		return 0
	}
	fmt.Fprintln(r.Out, model.Say(words.Sentence(words.Of(err))))
	if errors.Is(err, hall.ErrClosing) {
		return 0
	}
	return command.Refused
}

func (d *Door) language(locale string) *words.Language {
	if language, ok := words.Match(locale); ok {
		return language
	}
	return d.config.Language
}

func (d *Door) run(v *hall.Visit, r Request, model *tui.Model, spoken bool, onEnd func(error)) {
	var owed time.Duration // the address's account is shared, and so is charged in lumps
	charge := func(took time.Duration) {
		owed += min(took, dearestFrame)
		if owed >= leastCharge {
			d.spend(v.Context(), r.Origin, owed)
			owed = 0
		}
	}
	host, t := tui.Host{
		Log:     d.config.Log,
		Workers: d.workers,
		Pacer:   &d.pacer,
		OnWork:  charge,
		OnEnd:   onEnd,
	}, r.Terminal
	if spoken {
		tui.StartReader(v.Context(), model, tui.Lines{In: r.In, Out: r.Out, Echo: t != nil}, host)
		return
	}
	t.Display.OnFrame = d.config.Meter.Frame
	t.Display.OnScale = func(took time.Duration) { d.spend(v.Context(), r.Origin, took) }
	tui.StartRemote(v.Context(), model, tui.Terminal{
		In:        r.In,
		Display:   t.Display,
		Window:    t.Window,
		InputRate: d.config.InputRate,
		OnTooFast: func() { d.config.Meter.Refused("input_rate") },
	}, host)
}
