package stack

import (
	"io"
	"strings"
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/stack"
)

func TestCheck(t *testing.T) {
	const file = `{"pokerAmount":4,"mapSizeW":120,"mapSizeH":120,"pokerSize":10,"pokerTypeNum":1,
		"pokerList":[[10,10,1],[10,11,1],[10,12,1]]}`
	const want = "one: 3 tiles, 1 kind, dealt afresh (the file's kinds are placeholders: all are the same)\n" +
		"one: warning: pokerAmount is 4, but pokerList has 3 tiles: the list wins\n"
	var out strings.Builder
	if err := check("maps/one.json", strings.NewReader(file), &out); err != nil || out.String() != want {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestCheckTellsTheAuthorOfAnotherGamesLevelsThatOursAreXML(t *testing.T) {
	for _, file := range []string{`{"levels":[{"level":1,"rows":4,"cols":4}]}`, `[{"moves":12}]`, `{}`} {
		err := check("two.json", strings.NewReader(file), io.Discard)
		if err == nil || !strings.HasPrefix(err.Error(), "two.json: ") || !strings.Contains(err.Error(), "are XML") {
			t.Errorf("%s: got %v", file, err)
		}
	}
}

func TestSimulate(t *testing.T) {
	var out strings.Builder
	if err := Levels(stack.Maps()).simulate(cabinet.Simulation{Games: 1, Out: &out, Progress: io.Discard}); err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(out.String()), "\n")
	if len(rows) != 22 || strings.Join(strings.Fields(rows[1]), " ") != "1 First Steps 18 3 100% 100% 100% 100%" {
		t.Errorf("got\n%s", out.String())
	}
}
