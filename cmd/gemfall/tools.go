package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"

	"gemfall/arcade"
	"gemfall/engine"
)

type check struct {
	Files []string `arg:"" optional:"" name:"path" help:"A file that serve reads, or a folder of them."`
	As    string   `enum:",levels,map,regions,keys,welcome,words" default:"" env:"-" help:"What it holds, if its name does not say: levels, map, regions, keys, welcome or words."`
	Packs string   `placeholder:"DIR" env:"-" help:"A folder to check as serve --packs reads it."`
}

// Validate is called by the parser.
func (c check) Validate() error {
	if len(c.Files) == 0 && c.Packs == "" {
		return errors.New("expected a path, or --packs")
	}
	return nil
}

func (c check) Run() (err error) {
	if c.Packs != "" {
		err = arcade.Check(c.Packs, "packs", os.Stdout)
	}
	for _, path := range c.Files {
		err = errors.Join(err, arcade.Check(path, c.As, os.Stdout))
	}
	return err
}

type simulate struct {
	Game           string `arg:""`
	Level          string `arg:"" optional:"" help:"The one level to play."`
	Games          uint   `placeholder:"N" help:"Games for each row of the table."`
	arcade.Content `embed:""`
}

func (s simulate) Run() error {
	run := arcade.Simulation{Content: s.Content, Game: s.Game, Level: s.Level, Games: int(s.Games), Out: os.Stdout}
	// A bar draws over itself, which would only litter a file or a pipe.
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		run.Progress = os.Stderr
	}
	return arcade.Simulate(run)
}

type verify struct {
	File string `arg:"" help:"What replay ID printed, or - for standard input."`
	JSON bool   `name:"json" help:"Print JSON."`
}

func (v verify) Run() error {
	return withInput(v.File, func(record io.Reader) error {
		outcome, err := arcade.Verify(record)
		if err != nil {
			return fmt.Errorf("%s: %w", v.File, err)
		}
		if v.JSON {
			return json.NewEncoder(os.Stdout).Encode(outcome)
		}
		fmt.Println(outcome.Reason)
		for seat, result := range outcome.Results {
			fmt.Printf("seat %d: %s, score %d", seat, outcome.Verdict(engine.Seat(seat)), result.Score)
			if result.Stars > 0 {
				fmt.Printf(", stars %d", result.Stars)
			}
			fmt.Println()
		}
		return nil
	})
}

type restore struct {
	File    string `arg:"" optional:"" help:"What admin backup wrote, or - for standard input."`
	Data    string `default:"./data" help:"Folder to restore into."`
	Check   bool   `xor:"how" env:"-" help:"Only check the backup."`
	Replace bool   `xor:"how" env:"-" help:"Set the folder's present data aside, and restore in its place."`
	Empty   bool   `xor:"how" env:"-" help:"Begin again with an empty database, where that has been lost."`
}

func (r restore) Run() error {
	if r.Empty == (r.File != "") {
		return errors.New("give either a backup or --empty")
	}
	if r.Empty {
		return r.beginAgain()
	}
	return withInput(r.File, func(backup io.Reader) (err error) {
		done, aside := "Restored into "+r.Data, ""
		switch {
		case r.Check:
			if _, missing := os.Stat(r.Data); missing != nil {
				r.Data = ""
			}
			done, err = "The backup is whole. Nothing was changed.", arcade.CheckBackup(backup, r.Data)
		case r.Replace:
			aside, err = arcade.Replace(backup, r.Data)
		default:
			err = arcade.Restore(backup, r.Data)
		}
		if aside != "" {
			fmt.Println("The former data is in", aside)
		}
		if err == nil {
			fmt.Println(done)
		}
		return err
	})
}

func (r restore) beginAgain() error {
	aside, err := arcade.BeginAgain(r.Data)
	if aside != "" {
		fmt.Println("The old backups are in", aside)
	}
	if err == nil {
		fmt.Println(r.Data, "has an empty database.")
	}
	return err
}

func withInput(path string, use func(io.Reader) error) error {
	if path == "-" {
		return use(os.Stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return use(file)
}

// release is set by the linker where the build has no version control to ask.
var release string

type version struct{}

func versionName() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" {
		return info.Main.Version
	}
	return cmp.Or(release, "unknown")
}

func (version) Run() error {
	_, err := fmt.Println("gemfall", versionName(), runtime.Version())
	return err
}
