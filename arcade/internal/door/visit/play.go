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

// play shows the screens, or speaks them, and then says why the visit is over.
func (d *Door) play(v *hall.Visit, r Request, to tui.Route, spoken bool) (status int) {
	log, began := d.config.Log.With("address", r.Origin, "key", r.Key), time.Now()
	log.Info("visit began", "name", v.Account.Name())
	look := term.Look{Spoken: true, Calm: true, Browser: r.Site != nil}
	if !spoken {
		look = r.Terminal.Look
	}
	look.Language = d.language(r.Locale)
	model := home.NewModel(v, home.Options{Cabinets: d.config.Cabinets, Look: look, User: r.User, To: to})
	err := d.run(v, r, model, spoken)
	log = log.With("name", v.Account.Name(), "lasted", time.Since(began).Round(time.Second).String())
	if err != nil {
		log = log.With("why", err)
	}
	log.Info("visit ended")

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

func (d *Door) run(v *hall.Visit, r Request, model *tui.Model, spoken bool) error {
	onWork := func(took time.Duration) { d.spend(v.Context(), r.Origin, min(took, dearestFrame)) }
	t := r.Terminal
	if spoken {
		return tui.RunReader(v.Context(), model, tui.Lines{In: r.In, Out: r.Out, Echo: t != nil, OnWork: onWork}, d.config.Log)
	}
	t.Display.OnFrame = d.config.Meter.Frame
	t.Display.OnScale = func(took time.Duration) { d.spend(v.Context(), r.Origin, took) }
	return tui.RunRemote(v.Context(), model, tui.Terminal{
		In:        r.In,
		Display:   t.Display,
		Window:    t.Window,
		InputRate: d.config.InputRate,
		OnTooFast: func() { d.config.Meter.Refused("input_rate") },
		OnWork:    onWork,
	}, d.config.Log)
}
