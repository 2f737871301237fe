package command_test

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"gemfall/arcade/internal/hall/halltest"
	"gemfall/arcade/internal/lineup"
)

var (
	// manualRow matches a row of the table of commands, and takes the command and what its JSON holds.
	manualRow = regexp.MustCompile("(?m)^\\| `([a-z-]+)[^|]*\\|[^|]*\\|([^|]*)\\|$")
	aside     = regexp.MustCompile(`\(.*?\)`)
	quoted    = regexp.MustCompile("`(\\w+)`")
)

func TestJSONHoldsTheFieldsThatTheManualNames(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/players/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	promised := map[string]string{}
	for _, row := range manualRow.FindAllStringSubmatch(string(manual), -1) {
		if promised[row[1]] == "" { // a later row is of another form of the command
			promised[row[1]] = aside.ReplaceAllString(row[2], "")
		}
	}
	cabinets, err := lineup.Cabinets("", "")
	if err != nil {
		t.Fatal(err)
	}
	arcade := halltest.Open(t, lineup.Rules(cabinets)...)
	ada := arcade.Player("ada")
	arcade.Player("bob")

	for _, line := range []string{
		"whoami", "agenda", "levels", "level 1", "skills", "perks", "raid-status", "puzzles",
		"badges", "ladder duel", "slow-duel bob", "turns", "keys", "link", "export",
	} {
		args := strings.Fields(line)
		_, out, errs := run(ada, append(args, "--json")...)
		if !strings.HasPrefix(out, "[") {
			out = "[" + out + "]"
		}
		var objects []map[string]any
		fields := quoted.FindAllStringSubmatch(promised[args[0]], -1)
		if err := json.Unmarshal([]byte(out), &objects); err != nil || len(objects) == 0 || len(fields) == 0 {
			t.Fatalf("%s: the manual names %d fields, and the answer is %s%s", line, len(fields), out, errs)
		}
		for _, field := range fields {
			if _, ok := objects[0][field[1]]; !ok {
				t.Errorf("%s has no %s", line, field[0])
			}
		}
	}
}
