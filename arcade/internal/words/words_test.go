package words_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gemfall/arcade/internal/words"
)

var (
	shouting = &words.Language{Translate: func(one, many string, n int) string {
		if many != "" && n != 1 {
			one = many
		}
		return strings.NewReplacer("%S", "%s", "%D", "%d", "%W", "%w").Replace(strings.ToUpper(one))
	}}
	stage = words.Define(
		"test.stage",
		func(r words.Ref) words.Text { return words.Format("Stage %d: %s", r.N, r.Name) },
	)
)

func TestSay(t *testing.T) {
	for _, c := range []struct {
		text             words.Text
		english, shouted string
	}{
		{"Play", "Play", "PLAY"},
		{words.Verbatim("Ada"), "Ada", "Ada"},
		{words.Format("%s leads %s by %d", "Ada", words.Text("Blitz"), 1200), "Ada leads Blitz by 1,200", "Ada LEADS BLITZ BY 1,200"},
		{words.Plural(1, "One move", "%d moves"), "One move", "ONE MOVE"},
		{words.Plural(0, "%d move", "%d moves"), "0 moves", "0 MOVES"},
		{words.Join(" · ", "won", "", words.Ordinal(22)), "won · 22nd", "WON · 22ND"},
		{stage.With(3, "Cave").Text(), "Stage 3: Cave", "STAGE 3: Cave"},
		{words.Of(words.Errorf("not now: %w", words.Error("it is full"))), "not now: it is full", "NOT NOW: IT IS FULL"},
		{words.Of(fmt.Errorf("x: %w", words.Error("y"))), "x: y", "X: Y"},
	} {
		if english, shouted := c.text.String(), shouting.Say(c.text); english != c.english || shouted != c.shouted {
			t.Errorf("got %q and %q, want %q and %q", english, shouted, c.english, c.shouted)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringOf(rapid.RuneFrom([]rune("\x00fvpt1:%sd"))).Draw(t, "name")
		for _, arg := range []any{name, words.Verbatim(name), words.Lookup(name)} {
			if got := words.Format("<%s|%d>", arg, 7).String(); got != "<"+name+"|7>" {
				t.Fatalf("%q came back as %q", name, got)
			}
		}
	})
}

func TestJSONIsEnglishAndErrorsWrap(t *testing.T) {
	if text, _ := json.Marshal(words.Format("Level %d", 2)); string(text) != `"Level 2"` {
		t.Errorf("JSON is %s", text)
	}
	if !errors.Is(words.Errorf("reading: %w", io.EOF), io.EOF) {
		t.Error("the cause is lost")
	}
}
