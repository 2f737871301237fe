//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

// TestExampleBot runs the program in the manual, exactly as it is printed there.
func TestExampleBot(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../docs/makers/bots.md")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	source := regexp.MustCompile("(?s)```go\n(.*?)```").FindSubmatch(manual)[1]
	if err := os.WriteFile(filepath.Join(folder, "bot.go"), source, 0o600); err != nil {
		t.Fatal(err)
	}
	server := start(t, folder)
	server.ask(t, "robot", "name robot", nil)
	server.ask(t, "robot", "bot enable", nil)

	bot := exec.Command("go", "run", "bot.go", "ssh", "robot", "bot", "play", "stack", "1")
	bot.Dir, bot.Env = folder, append(os.Environ(), "SSH="+server.SSH)
	if output, err := bot.CombinedOutput(); err != nil ||
		!regexp.MustCompile(`^won: \w+, score: \d+, replay: \w{12}\n$`).Match(output) {
		t.Errorf("got %v and %q", err, output)
	}
}
