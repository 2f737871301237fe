package command

import (
	"github.com/alecthomas/kong"

	"gemfall/arcade/internal/cabinet"
)

// query and numberedQuery are commands that a cabinet brought.
type query struct{ spec cabinet.Query }

func (q *query) Run(c *call, p player) error { return c.show(q.spec.Run(p.Progress(), 0)) }

type numberedQuery struct {
	spec cabinet.Query
	N    int `arg:""`
}

func (q *numberedQuery) Run(c *call, p player) error { return c.show(q.spec.Run(p.Progress(), q.N)) }

func queries(cabinets []*cabinet.Cabinet) (options []kong.Option) {
	for _, cabinet := range cabinets {
		for _, spec := range cabinet.Queries {
			var command any = &query{spec}
			if spec.Numbered {
				command = &numberedQuery{spec: spec}
			}
			options = append(options, kong.DynamicCommand(spec.Name, spec.Help.String(), "", command))
		}
	}
	return options
}
