package command_test

import (
	"io"
	"strings"
	"testing"

	"gemfall/arcade/internal/command"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/halltest"
)

func run(player *hall.Player, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	config := command.Config{InputRate: 200, Backup: func(io.Writer) error { return nil }}
	status = config.Run(player, args, command.Streams{In: strings.NewReader("step\n"), Out: &out, Err: &errs})
	return status, out.String(), errs.String()
}

func TestAnswersNameTheirCause(t *testing.T) {
	a := halltest.Open(t, halltest.Sprint(), halltest.Relay())
	ada, bob, operator := a.Player("ada"), a.Player("bob"), a.Key(halltest.AdminKey)
	code, err := ada.OfferLink()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		player *hall.Player
		line   string
		status int
		want   string
	}{
		{ada, "link " + code, command.Refused, "this key already opens that account"},
		{ada, "help top", 0, "--limit=N"},
		{ada, "help admin", command.Refused, "permission denied"},
		{operator, "help admin ban", 0, "in quotes"},
		{operator, "admin announce Back in 5 ❤️", 0, "Announced"},
		{operator, "admin ban ada lovelace spam", 0, "Banned ada: lovelace spam"},
		{bob, "delete-account --yes", 0, "deleted"},
		{bob, "name robert", command.Refused, "this account has been deleted"},
	} {
		if status, out, errs := run(c.player, strings.Fields(c.line)...); status != c.status || !strings.Contains(out+errs, c.want) {
			t.Errorf("%s: got status %d and %q, want %d and %q", c.line, status, out+errs, c.status, c.want)
		}
	}
}
