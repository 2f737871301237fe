// Package command serves `ssh host COMMAND`, for players, bots and operators.
// It parses, calls the hall and prints; it decides nothing, and knows no game
// and nothing of SSH.
package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/ranking"
)

// Exit statuses other than success.
const (
	Refused = 1
	Usage   = 2
)

// Config is what all commands share.
type Config struct {
	// Backup writes a copy of all that the arcade stores.
	Backup func(io.Writer) error
	// Reload reads the operator's files again, and says what it found.
	Reload func() (string, error)
	// Screens lists how a command line names each screen.
	Screens []string
	// Loiterers lists the connections that have no visit.
	Loiterers func() []hall.Sighting
}

// Streams are a command's standard input and outputs.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
	// Terminal is true if the output goes to a terminal, which would garble binary data.
	Terminal bool
	// Pace returns when the next line of a bot's may be read.
	Pace func(context.Context) error
}

// call is what each command's Run method is given.
type call struct {
	Streams
	config Config
	player *hall.Visit
	hall   *hall.Hall
	json   bool
}

type grammar struct {
	JSON bool `help:"Print JSON." name:"json"`

	Help          helpCommand   `cmd:"" help:"Show this list."`
	Whoami        whoami        `cmd:"" help:"Show your name and key."`
	Name          name          `cmd:"" help:"Create your account, or rename it."`
	Top           top           `cmd:"" help:"Show a leaderboard."`
	Replay        replay        `cmd:"" help:"Print a game's record, for gemfall verify."`
	Rooms         rooms         `cmd:"" help:"List the rooms."`
	Review        review        `cmd:"" help:"Judge a game's moves."`
	Challenge     challenge     `cmd:"" help:"Make a race of a replay, and tell a player of it."`
	Challenges    challenges    `cmd:"" help:"List your races."`
	Contests      contests      `cmd:"" help:"List the contests that are on or to come."`
	Ladder        ladder        `cmd:"" help:"List a game's opponents."`
	Follow        follow        `cmd:"" help:"Follow a player."`
	Unfollow      unfollow      `cmd:"" help:"Stop following a player."`
	Following     following     `cmd:"" help:"List whom you follow."`
	Block         block         `cmd:"" help:"Stop a player's chat, challenges and notices."`
	Unblock       unblock       `cmd:"" help:"Undo a block."`
	Blocked       blocked       `cmd:"" help:"List whom you have blocked."`
	Inbox         inbox         `cmd:"" help:"Read what happened while you were away."`
	Badges        badges        `cmd:"" help:"List the badges and your progress."`
	Tasks         tasks         `cmd:"" help:"List today's three tasks."`
	Keys          keysCommand   `cmd:"" help:"List or remove your account's keys."`
	Link          link          `cmd:"" help:"Get a code for another key, or use one."`
	Export        export        `cmd:"" help:"Print all that is stored about you."`
	DeleteAccount deleteAccount `cmd:"" help:"Remove all that is stored about you."`
	Bot           bot           `cmd:"" help:"Play as a program."`
}

// usageError marks a mistake in the command line that only a command could notice.
type usageError struct{ error }

// Run carries out one command line and returns its exit status.
func (config Config) Run(player *hall.Visit, args []string, streams Streams) int {
	if len(args) == 2 && args[0] == "help" && args[1] != "replay" && config.isScreen(args[1]) {
		args = args[:1] // the list says how to open screens
	} else if len(args) > 1 && args[0] == "help" && firstWord(args[1:]) != "" {
		args = slices.Concat(args[1:], []string{"--help"})
	}
	word := firstWord(args)
	if word == "" && !slices.ContainsFunc(args, func(arg string) bool { return !slices.Contains([]string{"--json", "--help", "-h"}, arg) }) {
		args = append(slices.DeleteFunc(args, func(arg string) bool { return arg != "--json" }), "help")
	}
	if word != "bot" {
		go func() { _, _ = io.Copy(io.Discard, streams.In) }() // unread input would stay in memory
	}
	operator, isOperator := player.Admin()
	switch {
	case word == "admin" && !isOperator:
		return Fail(streams.Err, Refused, errors.New("permission denied"))
	case player.Account.Banned() != nil && !slices.Contains([]string{"export", "delete-account", "admin"}, word):
		return Fail(streams.Err, Refused, player.Account.Banned())
	}

	var root grammar
	helped := false
	options := append(queries(player.Hall()), kong.Name("ssh HOST"), kong.Vars{"rows": fmt.Sprint(ranking.UsualRows)}, kong.Writers(streams.Out, streams.Err),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.Exit(func(int) { helped = true }))
	if isOperator {
		options = append(options, kong.DynamicCommand("admin", "Run the arcade.", "", &admin{}), kong.Bind(operator))
	}
	parser, err := kong.New(&root, options...)
	if err != nil {
		return Fail(streams.Err, Refused, err)
	}
	parsed, err := parser.Parse(args)
	if helped {
		return 0
	} else if err != nil {
		return Fail(streams.Err, Usage, fmt.Errorf("%w; `help` lists the commands", err))
	}
	err = parsed.Run(&call{streams, config, player, player.Hall(), root.JSON})
	if errors.As(err, new(usageError)) {
		return Fail(streams.Err, Usage, err)
	} else if err != nil {
		return Fail(streams.Err, Refused, err)
	}
	return 0
}

func firstWord(args []string) string {
	if i := slices.IndexFunc(args, func(arg string) bool { return !strings.HasPrefix(arg, "-") }); i >= 0 {
		return args[i]
	}
	return ""
}

// Fail prints an error and returns the status.
func Fail(w io.Writer, status int, err error) int {
	fmt.Fprintln(w, "gemfall:", printable(err.Error()))
	return status
}
