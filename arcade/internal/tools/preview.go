package tools

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// lookEvery is how often a preview looks at its files. Editors save in too many ways for a watch on one.
const lookEvery = 200 * time.Millisecond

var errSaved = errors.New("the content was saved")

// preview opens a throwaway arcade on the content, and another each time that is saved without a fault.
func (l Local) preview(ctx context.Context) error {
	seen := l.stamp()
	cabinets, err := l.Cabinets()
	if err != nil {
		return err
	}
	to, err := l.route(cabinets)
	if err != nil {
		return err
	}
	switch {
	case to != nil:
	case l.Levels != "":
		to = tui.ToCabinet{Name: "campaign"}
	case l.Maps != "":
		to = tui.ToCabinet{Name: "stack"}
	default:
		to = firstPack(cabinets)
	}
	var at atomic.Pointer[tui.Route]
	for at.Store(&to); ; {
		if l.Data, err = os.MkdirTemp("", "gemfall-preview-"); err != nil {
			return err
		}
		round, end := context.WithCancelCause(ctx)
		saved := make(chan []*tui.Cabinet, 1)
		err := l.run(round, following(cabinets, &at), *at.Load(), func(v *hall.Visit) error {
			go func() {
				saved <- l.awaitSave(round, &seen, v.Inbox())
				end(errSaved)
			}()
			return errors.Join(v.Account.SetName("designer"), v.Change(openEverything))
		})
		end(nil)
		if removed := os.RemoveAll(l.Data); !errors.Is(err, errSaved) {
			return errors.Join(err, removed)
		}
		cabinets = <-saved
		last, _ := (*at.Load()).(tui.ToCabinet)
		if last.Name != "" && !slices.ContainsFunc(cabinets, func(c *tui.Cabinet) bool { return c.Name == last.Name }) {
			at.Store(new(firstPack(cabinets)))
		}
	}
}

// firstPack returns the way to that, or nil if there is none.
func firstPack(cabinets []*tui.Cabinet) tui.Route {
	if i := slices.IndexFunc(cabinets, func(c *tui.Cabinet) bool { return c.Pack != nil }); i >= 0 {
		return tui.ToCabinet{Name: cabinets[i].Name}
	}
	return nil
}

func openEverything(ledger *cabinet.Ledger) error {
	ledger.OpenEverything()
	return nil
}

// following returns cabinets that note the level which was started last.
func following(cabinets []*tui.Cabinet, at *atomic.Pointer[tui.Route]) []*tui.Cabinet {
	cabinets = slices.Clone(cabinets)
	for i, c := range cabinets {
		noting := *c
		noting.NewScene = func(stage *tui.Stage) tui.Scene {
			at.Store(new(tui.Route(tui.ToCabinet{Name: c.Name, Level: stage.Plan.Level})))
			return c.NewScene(stage)
		}
		cabinets[i] = &noting
	}
	return cabinets
}

// awaitSave returns the content once it has changed and is good, and shows each fault meanwhile.
func (l Local) awaitSave(ctx context.Context, seen *string, inbox *notice.Inbox) []*tui.Cabinet {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(lookEvery):
		}
		if stamp := l.stamp(); stamp != *seen {
			*seen = stamp
			cabinets, err := l.Cabinets()
			if err == nil {
				return cabinets
			}
			inbox.Put(notice.Announcement{Text: words.Of(err), Until: time.Now().Add(cabinet.Day)})
		}
	}
}

// stamp differs whenever one of the files does.
func (l Local) stamp() string {
	var stamp strings.Builder
	paths := slices.Concat([]string{l.Levels}, filesIn(l.Maps))
	for _, pack := range filesIn(l.Packs) {
		paths = slices.Concat(paths, []string{pack}, filesIn(pack))
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			fmt.Fprintln(&stamp, path, info.Size(), info.ModTime())
		}
	}
	return stamp.String()
}

func filesIn(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir) // reading the content reports what is wrong
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}
