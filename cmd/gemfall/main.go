// Gemfall serves a match-3 arcade over SSH. This package is its command line:
// flags, signals and exit statuses, and nothing of how the arcade works.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"
)

type commands struct {
	Serve    serve    `cmd:"" help:"Run the arcade."`
	Play     play     `cmd:"" help:"Play in this terminal, with no network."`
	Edit     edit     `cmd:"" help:"Edit a level file in this terminal, with no network."`
	Check    check    `cmd:"" help:"Validate levels, maps and the other files that serve reads."`
	Simulate simulate `cmd:"" help:"Let bots play a game's content, and print win rates."`
	Verify   verify   `cmd:"" help:"Replay a record and print its result."`
	Restore  restore  `cmd:"" help:"Check a backup, or unpack it into a data folder."`
	Health   health   `cmd:"" help:"Exit with 0 if the server on this machine is well."`
	Version  version  `cmd:"" help:"Print the build's version."`
}

func main() {
	parser := kong.Must(&commands{}, kong.Name("gemfall"), kong.Description("A match-3 arcade served over SSH."),
		kong.DefaultEnvars("GEMFALL"), kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	args := os.Args[1:]
	if len(args) == 0 {
		args = []string{"--help"}
	} else if args[0] == "--version" {
		args = []string{"version"}
	}
	parsed, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(os.Stderr, "gemfall: %v\nRun gemfall --help for usage.\n", err)
		os.Exit(2)
	}
	if err := parsed.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "gemfall:", err)
		os.Exit(1)
	}
}
