package arcade

import (
	"context"
	"io"

	"gemfall/arcade/internal/backup"
	"gemfall/arcade/internal/tools"
	"gemfall/engine"
)

// What the tools are asked.
type (
	// Local is a request to play in this terminal, with no network.
	Local = tools.Local
	// Simulation is a request to let bots play a game's content.
	Simulation = tools.Simulation
)

// Play runs the arcade for one player until they leave or ctx ends.
func Play(ctx context.Context, l Local) error { return tools.Play(ctx, l) }

// Edit runs the level editor on a file. in and out are the terminal; nil means the standard ones.
func Edit(ctx context.Context, path string, in io.Reader, out io.Writer) error {
	return tools.Edit(ctx, path, in, out)
}

// Simulate lets bots play on all cores, and prints their win rates.
func Simulate(s Simulation) error { return tools.Simulate(s) }

// Check validates a file as a server would read it, or a folder of them. An empty kind is told from the file.
func Check(path, kind string, out io.Writer) error { return tools.Check(path, kind, out) }

// Verify plays a record again and returns how the game ended. It is an error if the record claims another outcome.
func Verify(record io.Reader) (*engine.Outcome, error) { return tools.Verify(record) }

// Restore checks a backup and unpacks it into a data folder that holds no data yet.
func Restore(from io.Reader, data string) error { return backup.Restore(from, data) }

// Replace is [Restore] for a folder that may hold data, which moves to the folder that is returned.
func Replace(from io.Reader, data string) (aside string, err error) {
	return backup.Replace(from, data)
}

// CheckBackup reads a backup whole, with a folder for scratch, and keeps nothing.
func CheckBackup(from io.Reader, scratch string) error { return backup.Check(from, scratch) }

// BeginAgain gives a data folder that has lost its database an empty one. Its backups move to the
// folder that is returned.
func BeginAgain(data string) (aside string, err error) { return backup.BeginAgain(data) }
