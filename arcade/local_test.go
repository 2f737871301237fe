package arcade_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"gemfall/arcade"
	"gemfall/arcade/internal/term/termtest"
)

// sit plays in a terminal of the test's own, until the test ends or leave is called.
func sit(t *testing.T, local arcade.Local) (screen *termtest.Terminal, keys io.Writer, leave func()) {
	screen = termtest.New(80, 24)
	_, _ = io.WriteString(screen, "\x1b[20h") // as a terminal's driver does, a line feed also returns
	in, typing := io.Pipe()
	local.In, local.Out = in, screen
	ended := make(chan error)
	go func() { ended <- arcade.Play(t.Context(), local) }()
	leave = sync.OnceFunc(func() {
		go func() { _, _ = io.WriteString(typing, "\x03") }()
		if err := <-ended; err != nil {
			t.Error(err)
		}
		typing.Close()
	})
	t.Cleanup(leave)
	return screen, typing, leave
}

func TestLocalPlayKeepsItsProgress(t *testing.T) {
	local := arcade.Local{Data: t.TempDir(), Args: []string{"campaign", "1"}}
	screen, keys, leave := sit(t, local)
	screen.Await(t, "Choose a name")
	fmt.Fprint(keys, "ada\r")
	screen.Await(t, "Level 1(?s:.*)esc start")
	leave()
	screen, _, _ = sit(t, arcade.Local{Data: local.Data})
	screen.Await(t, "Resume Level 1")
}

func TestPreviewOpensEveryLevelAndFollowsTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "levels.xml")
	save := func(second string) {
		text := `<levels><level id="1" type="score" rows="7" cols="7" moves="9" targetScore="500"/><level id="2" type="score" rows="7" cols="7" ` + second + `/></levels>`
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save(`moves="9" targetScore="1234"`)
	screen, _, _ := sit(t, arcade.Local{Content: arcade.Content{Levels: path}, Args: []string{"campaign", "2"}})
	screen.Await(t, "Level 2(?s:.*)1,234(?s:.*)esc start")
	save(`moves="many" targetScore="1234"`)
	screen.Await(t, "many")
	save(`moves="9" targetScore="56780"`)
	screen.Await(t, "Level 2(?s:.*)56,780(?s:.*)esc start")
}
