package tools

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/backup"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/catalog"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/lineup"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/screen/home"
	"gemfall/arcade/internal/screen/workshop"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/storage"
)

// Local is a request to play in this terminal, with no network.
type Local struct {
	// Content, if any is given, is previewed: every level is open, nothing is
	// stored, and the level starts again when its file is saved.
	lineup.Content
	// Data is the folder for progress; if empty, one in the user's configuration folder.
	Data string
	// Args name the screen to open, as in "campaign", "3".
	Args []string
	// In and Out are the terminal; nil means the standard ones.
	In  io.Reader
	Out io.Writer

	// file is set by [Edit].
	file workshop.File
}

// localKey stands for whoever sits at this machine. No SSH key has such a fingerprint.
const localKey = "local"

// Play runs the arcade for one player until they leave or ctx ends.
func Play(ctx context.Context, l Local) error {
	if l.Content != (lineup.Content{}) {
		return l.preview(ctx)
	}
	if l.Data == "" {
		home, err := os.UserConfigDir()
		if err != nil {
			return fmt.Errorf("--data is needed: %w", err)
		}
		l.Data = filepath.Join(home, "gemfall")
	}
	cabinets, err := l.Cabinets()
	if err != nil {
		return err
	}
	to, err := l.route(cabinets)
	if err != nil {
		return err
	}
	return l.run(ctx, cabinets, to, func(*hall.Visit) error { return nil })
}

func (l Local) route(cabinets []*tui.Cabinet) (tui.Route, error) {
	to, err := tui.ParseRoute(cabinets, l.Args)
	if to == nil && len(l.Args) > 0 {
		return nil, fmt.Errorf(
			"there is no screen %.40q; there are %s",
			l.Args[0],
			strings.Join(tui.Shortcuts(cabinets), ", "),
		)
	}
	return to, err
}

// run opens a hall for one visit, which prepare sees first.
func (l Local) run(
	ctx context.Context,
	cabinets []*tui.Cabinet,
	to tui.Route,
	prepare func(*hall.Visit) error,
) (err error) {
	// The screen is the game's, so faults are told when it is over.
	var faults strings.Builder
	log := slog.New(slog.NewTextHandler(&faults, &slog.HandlerOptions{Level: slog.LevelWarn}))
	rules := lineup.Rules(cabinets)
	store, err := backup.Open(l.Data, "", storage.Options{Levels: catalog.Levels(rules), Log: log})
	if err != nil {
		return err
	}
	const countdown, plenty = 3 * time.Second, 100
	h := hall.Open(hall.Config{
		Store: store, Content: catalog.Content{Cabinets: rules}, Log: log, Meter: meter.New(), Countdown: countdown,
		MaxRooms: plenty, RoomsPerAddress: plenty, AccountsPerHour: plenty,
	})
	defer func() {
		h.Close()
		err = errors.Join(err, store.Close())
		fmt.Fprint(os.Stderr, faults.String())
	}()
	v, err := h.Connect(ctx, who.Visitor{Key: localKey})
	if err != nil {
		return err
	}
	defer v.Close()
	if err := prepare(v); err != nil {
		return err
	}
	var options []tea.ProgramOption
	if l.In != nil {
		options = append(options, tea.WithInput(l.In))
	}
	if l.Out != nil {
		options = append(
			options,
			tea.WithOutput(l.Out),
			tea.WithWindowSize(term.ClampSize(0, 0)),
		) // unless it tells its own
	}
	look := term.Detect(os.Getenv("TERM"), os.Environ())
	model := home.NewModel(v, home.Options{
		Cabinets: func() []*tui.Cabinet { return cabinets },
		Look:     look,
		User:     os.Getenv("USER"),
		To:       to,
		File:     l.file,
	})
	return tui.RunLocal(v.Context(), model, log, options...)
}
