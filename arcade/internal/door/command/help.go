package command

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/charmbracelet/x/ansi"
)

type helpCommand struct{}

type helpRow struct {
	Command string `json:"command"`
	Does    string `json:"does"`
}

func (helpCommand) Run(c *call, parsed *kong.Context, boards interface{ Patterns() []string }) error {
	var rows []helpRow
	for _, leaf := range parsed.Model.Leaves(true) {
		words := []string{leaf.Path()}
		for _, positional := range leaf.Positional {
			words = append(
				words,
				strings.NewReplacer("<", "", ">", "", " ...", "").Replace(strings.ToUpper(positional.Summary())),
			)
		}
		for _, flag := range leaf.Flags {
			if !flag.Hidden {
				words = append(words, "["+flag.Summary()+"]")
			}
		}
		rows = append(rows, helpRow{strings.Join(words, " "), leaf.Help})
	}
	if c.json {
		return c.show(rows, nil)
	}
	fmt.Fprintf(
		c.Out,
		"Gemfall is a match-3 arcade. To play:\n\n  %s\n  %s\n\n%s\nA solo game takes a level: campaign 3.\n\n",
		c.address.Command(
			"",
		),
		c.address.Command("SCREEN"),
		ansi.Wordwrap("Screens: "+strings.Join(c.config.Screens, ", ")+".", 78, ""),
	)
	if err := c.show(rows, nil); err != nil {
		return err
	}
	_, err := fmt.Fprintf(
		c.Out,
		"\nBoards: %s.\nAdd --json for JSON. Exit status: 0 done, 1 refused, 2 wrong usage.\n",
		strings.Join(boards.Patterns(), ", "),
	)
	return err
}

func (config Config) isScreen(word string) bool {
	return slices.ContainsFunc(config.Screens, func(usage string) bool { return strings.Fields(usage)[0] == word })
}
