package command

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
)

type helpCommand struct{}

type helpRow struct {
	Command string `json:"command"`
	Does    string `json:"does"`
}

func (helpCommand) Run(c *call, parsed *kong.Context) error {
	var rows []helpRow
	for _, leaf := range parsed.Model.Leaves(true) {
		words := []string{leaf.Path()}
		for _, positional := range leaf.Positional {
			words = append(words, strings.NewReplacer("<", "", ">", "", " ...", "").Replace(strings.ToUpper(positional.Summary())))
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
	var screens, boards []string
	for _, cabinet := range c.hall.Cabinets() {
		screens = append(screens, cabinet.Name)
	}
	for _, board := range c.hall.Boards() {
		boards = append(boards, board.Pattern())
	}
	fmt.Fprintf(c.Out, "Gemfall is a match-3 arcade. To play:\n\n  %s\n  %s\n\nScreens: %s,\njoin CODE, watch NAME. A solo game takes a level: campaign 3.\n\n",
		c.hall.Command(""), c.hall.Command("SCREEN"), strings.Join(screens, ", "))
	if err := c.show(rows, nil); err != nil {
		return err
	}
	_, err := fmt.Fprintf(c.Out, "\nBoards: %s.\nAdd --json for JSON. Exit status: 0 done, 1 refused, 2 wrong usage.\n", strings.Join(slices.Compact(boards), ", "))
	return err
}

func isScreen(h *hall.Hall, word string) bool {
	return word == "join" || word == "watch" || slices.ContainsFunc(h.Cabinets(), func(c *cabinet.Cabinet) bool { return c.Name == word })
}
