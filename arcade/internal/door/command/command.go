// Package command serves `ssh host COMMAND`, for players, bots and operators.
// It parses, calls the hall and prints; it decides nothing, and knows no game
// and nothing of SSH.
package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/address"
	"gemfall/arcade/internal/hall/moderation"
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
	// PreviewReload says what Reload would change.
	PreviewReload func() ([]ranking.Change, error)
	// Screens lists how a command line names each screen.
	Screens []string
	// IdleConnections lists the connections that have no visit.
	IdleConnections func() []moderation.Connection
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
	config  Config
	ctx     context.Context
	address address.Address
	json    bool
}

// bindServices gives a command what it declares. Each further parameter of its Run
// method is an interface of its own, which just one of a visit's services has.
func bindServices(parsed *kong.Context, services []any) error {
	for needed := range parsed.Selected().Target.Addr().MethodByName("Run").Type().Ins() {
		if needed.Kind() != reflect.Interface {
			continue
		}
		have := slices.DeleteFunc(
			slices.Clone(services),
			func(s any) bool { return !reflect.TypeOf(s).Implements(needed) },
		)
		if len(have) != 1 {
			return fmt.Errorf("%d services offer what %s needs: %s", len(have), parsed.Command(), needed)
		}
		parsed.BindTo(have[0], reflect.New(needed).Interface())
	}
	return nil
}

func servicesOf(v *hall.Visit, operator *moderation.Operator) []any {
	return []any{
		v, v.Account, v.Agenda, v.Awards, v.Boards, v.Catalog, v.Contests, v.Friends,
		v.Games, v.Matches, v.Profile, v.Races, v.Raid, v.Replays, v.Rooms, v.Turns, v.Workshop, operator,
	}
}

type grammar struct {
	JSON bool `help:"Print JSON." name:"json"`

	Help          helpCommand   `cmd:"" help:"Show this list."`
	Whoami        whoami        `cmd:"" help:"Show your name and key."`
	Name          name          `cmd:"" help:"Create your account, or rename it."`
	Top           top           `cmd:"" help:"Show a leaderboard."`
	Replay        replay        `cmd:"" help:"Print a game's record, for gemfall verify."`
	Agenda        agendaCommand `cmd:"" help:"List all that is new for you today."`
	Rooms         rooms         `cmd:"" help:"List the rooms."`
	Review        review        `cmd:"" help:"Judge a game's moves."`
	Challenge     challenge     `cmd:"" help:"Make a race of a replay, and tell a player of it."`
	Challenges    challenges    `cmd:"" help:"List your races."`
	SlowDuel      slowDuel      `cmd:"" help:"Challenge a player to a Duel with days for each turn."`
	Turns         listTurns     `cmd:"" help:"List your slow Duels, and whose turn it is."`
	Resign        resign        `cmd:"" help:"Give up, decline or withdraw a slow Duel."`
	Contests      listContests  `cmd:"" help:"List the contests that are on or to come."`
	RaidStatus    raidStatus    `cmd:"" help:"Show how the week's raid stands."`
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
	Packs         packs         `cmd:"" help:"List the operator's packs of levels."`
	Draft         draft         `cmd:"" help:"Add a level of your own, or delete one."`
	Drafts        drafts        `cmd:"" help:"List your levels that are not published as they are."`
	Publish       publish       `cmd:"" help:"Publish a draft that you have won."`
	Unpublish     unpublish     `cmd:"" help:"Make a level of yours a draft again."`
	Published     published     `cmd:"" help:"List the levels that players have made."`
	Like          like          `cmd:"" help:"Like a level that you have played."`
	Source        levelSource   `cmd:"" help:"Print a level as a level file."`
	Keys          keysCommand   `cmd:"" help:"List or remove your account's keys."`
	Link          link          `cmd:"" help:"Get a code for another key, or use one."`
	Recovery      recovery      `cmd:"" help:"Get a code that opens your account if you lose every key."`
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
	if word == "" &&
		!slices.ContainsFunc(
			args,
			func(arg string) bool { return !slices.Contains([]string{"--json", "--help", "-h"}, arg) },
		) {
		args = append(slices.DeleteFunc(args, func(arg string) bool { return arg != "--json" }), "help")
	}
	if word != "bot" && word != "draft" {
		go discard(streams.In)
	}
	operator, isOperator := player.Operator()
	switch {
	case word == "admin" && !isOperator:
		defer fmt.Fprint(streams.Err, keyAdvice(player))
		return Fail(streams.Err, Refused, errors.New("permission denied"))
	case player.Account.Banned() != nil && !slices.Contains([]string{"export", "delete-account", "admin"}, word):
		return Fail(streams.Err, Refused, player.Account.Banned())
	}

	var root grammar
	helped := false
	options := append(
		queries(player.Catalog.Cabinets()),
		kong.Name("ssh HOST"),
		kong.Vars{"rows": fmt.Sprint(ranking.UsualRows)},
		kong.Writers(streams.Out, streams.Err),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(int) { helped = true }),
	)
	if isOperator {
		options = append(options, kong.DynamicCommand("admin", "Run the arcade.", "", &admin{}))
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
	if err = bindServices(parsed, servicesOf(player, operator)); err == nil {
		err = parsed.Run(&call{streams, config, player.Context(), player.Address, root.JSON})
	}
	if errors.As(err, new(usageError)) {
		return Fail(streams.Err, Usage, err)
	} else if err != nil {
		return Fail(streams.Err, Refused, err)
	}
	return 0
}

// keyAdvice names the key, since a client offers those in its agent before the one that it was given.
func keyAdvice(v *hall.Visit) string {
	seen := "You came without a key."
	if v.Visitor.Key != "" {
		seen = "You came with the key " + v.Visitor.Key + "."
	}
	const options = "ssh -o IdentitiesOnly=yes -o IdentityAgent=none -o ControlPath=none -i KEYFILE"
	recipe := strings.Replace(v.Address.Command(""), "ssh", options, 1)
	return fmt.Sprintf("%s To come with an operator's, run:\n\n  %s admin status\n", seen, recipe)
}

// discard reads input that would otherwise stay in memory.
func discard(in io.Reader) { _, _ = io.Copy(io.Discard, in) }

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
