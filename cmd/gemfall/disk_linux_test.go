package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"gemfall/storage"
)

// TestFullDisk makes every write of the server's fail, by a limit on the size of its files.
func TestFullDisk(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	server := start(t, folder)
	allow := func(bytes uint64) {
		must(
			t,
			unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil),
		)
	}
	healthy := func() bool { return exec.Command("gemfall", "health", "--http", server.HTTP).Run() == nil }
	server.ask(t, "ada", "name ada", nil)
	client, err := dial(server.SSH, "ada")
	must(t, err)
	defer client.Close()
	v, err := view(client, "campaign 1")
	must(t, err)
	see := func(keys, pattern string) {
		t.Helper()
		_, err := v.press(keys, pattern)
		must(t, err)
	}
	see("", "esc start")
	see("\r", "esc pause")

	allow(0)
	see("pq", "cannot save")
	if healthy() {
		t.Error("the server calls itself healthy")
	}

	allow(unix.RLIM_INFINITY)
	see("", "v replay")
	var export struct{ Replays []any }
	server.ask(t, "ada", "export", &export)
	if len(export.Replays) != 1 || !healthy() {
		t.Errorf("with room again: %d replays, healthy: %t", len(export.Replays), healthy())
	}
	must(t, server.stop(os.Interrupt))
	must(t, storage.Check(filepath.Join(folder, "data", "gemfall.db")))
}
