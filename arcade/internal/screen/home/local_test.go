package home_test

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"

	"gemfall/arcade/internal/screen/home"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term/termtest"
	"gemfall/arcade/internal/tui"
)

// cells describes what a terminal shows, colours included.
func cells(terminal *termtest.Terminal) (all []string) {
	terminal.Inspect(func(e *vt.Emulator) {
		for i := range e.Width() * e.Height() {
			cell := cmp.Or(e.CellAt(i%e.Width(), i/e.Width()), &uv.EmptyCell)
			if strings.TrimSpace(cell.Content) == "" {
				all = append(all, fmt.Sprint(cell.Style.Bg))
			} else {
				all = append(all, fmt.Sprint(cell.Content, cell.Style.Fg, cell.Style.Bg, cell.Style.Attrs))
			}
		}
	})
	return all
}

func TestStockRendererAndPainterShowTheSame(t *testing.T) {
	var painted [][]string
	keys := []string{"", "s", "\x1b[B", "?"}
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Key("SHA256:李ada"), 80, 24)
		for v.Press("esc"); len(painted) < len(keys); v.Wait(time.Second) {
			v.Press(keys[len(painted)])
			painted = append(painted, cells(v.Terminal))
		}
	})
	run(t, func(t *testing.T, a *screentest.Arcade) {
		screen, visit := termtest.New(80, 24), a.Key("SHA256:李ada")
		_, _ = io.WriteString(screen, "\x1b[20h") // as a terminal's driver does, a line feed also returns
		in, typing := io.Pipe()
		defer typing.Close()
		model := home.NewModel(visit, home.Options{Cabinets: func() []*tui.Cabinet { return a.Screens }})
		go func() {
			_ = tui.RunLocal(
				visit.Context(),
				model,
				a.Config.Log,
				tea.WithInput(in),
				tea.WithOutput(screen),
				tea.WithWindowSize(80, 24),
				tea.WithColorProfile(
					colorprofile.ANSI256,
				),
				tea.WithEnvironment([]string{"TERM=xterm-256color"}),
				tea.WithoutSignalHandler(),
			)
		}()
		defer time.Sleep(time.Minute)
		defer visit.Close()
		for i, key := range append([]string{"\x1b"}, keys...) {
			_, _ = io.WriteString(typing, key)
			time.Sleep(time.Second)
			if i > 0 && !slices.Equal(cells(screen), painted[i-1]) {
				t.Errorf("after %q the stock renderer shows\n%s", key, screen)
			}
		}
	})
}
