package cabinet

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"
	"text/tabwriter"

	"golang.org/x/sync/errgroup"
)

// Simulation is one run of `gemfall simulate`: many headless games, on all cores.
type Simulation struct {
	// Games overrides the simulation's own number of games for each row, if above 0.
	Games int
	// Level, if set, is the one level to play.
	Level string
	// Out receives the tables and Progress the bar.
	Out, Progress io.Writer
}

// GamesOr returns the number of games to play for each row.
func (s Simulation) GamesOr(usual int) int {
	if s.Games > 0 {
		return s.Games
	}
	return usual
}

// Each calls play for 0 to n-1 on all cores and returns the results in order,
// so that a table does not depend on how the work was shared out.
func Each[T any](s Simulation, label string, n int, play func(i int) (T, error)) ([]T, error) {
	results := make([]T, n)
	bar := progressBar{out: s.Progress, label: label, total: n}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() (err error) {
			defer bar.step()
			results[i], err = play(i)
			return err
		})
	}
	return results, group.Wait()
}

// Table prints aligned rows, the first of which is the heading, and a blank line.
func (s Simulation) Table(rows [][]string) error {
	w := tabwriter.NewWriter(s.Out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(w, strings.Join(row, "\t"))
	}
	fmt.Fprintln(w)
	return w.Flush()
}

// Percent formats part as a share of whole.
func Percent(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(whole))
}

type progressBar struct {
	mu          sync.Mutex
	out         io.Writer
	label       string
	done, total int
}

func (b *progressBar) step() {
	const width = 40
	b.mu.Lock()
	defer b.mu.Unlock()
	before := b.done * width / b.total
	b.done++
	if filled := b.done * width / b.total; filled > before {
		fmt.Fprintf(b.out, "\r%s [%-*s] %d/%d", b.label, width, strings.Repeat("#", filled), b.done, b.total)
	}
	if b.done == b.total {
		fmt.Fprintln(b.out)
	}
}
