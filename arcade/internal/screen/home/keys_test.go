package home_test

import (
	"strings"
	"testing"

	"golang.org/x/text/width"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/tui"
)

func TestKeysWorkByTheirPlace(t *testing.T) {
	for _, key := range []string{"ы", "Ы", "і", "σ", "ｓ", "ד", "س", "ห"} {
		run(t, func(_ *testing.T, a *screentest.Arcade) {
			v := a.Visit(a.Player("ada"), 80, 24, "sprint", "1")
			v.Press("\x1bs", "\x13", key) // Alt and Ctrl do nothing
			v.Shows(`steps \[1\]`)
		})
	}
}

func TestStrayLettersBringOneHint(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "sprint", "1")
		v.Press("აბგდე")
		v.Shows("arrows and Space work")
		v.Press("s", "აბგდე")
		if strings.Contains(v.String(), "arrows and Space") {
			t.Errorf("the hint came twice:\n%s", v)
		}
	})
}

func TestAZERTYDigitsNeedNoShift(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		ada := a.Player("ada")
		if err := ada.Account.SetSettings(cabinet.Settings{Keyboard: tui.AZERTY}); err != nil {
			t.Fatal(err)
		}
		v := a.Visit(ada, 80, 24)
		v.Press("é")
		v.Shows("Quick match")
	})
}

func TestChatEditsAsAShellDoes(t *testing.T) {
	run(t, func(_ *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24, "relay")
		v.Press(
			"down",
			"down",
			"enter",
			"enter",
			"/",
			"good luck all",
			"\x1b\x7f",
			"вы",
			"\x1bb",
			"\x1bb",
			"\x1bd",
			"game",
			"\x01",
			"a ",
			"\x05",
			"!",
			"\r\n",
		)
		v.Shows(`ada: a good game вы!`)
	})
}

func TestWideTerminalIsFoundByItsAnswer(t *testing.T) {
	run(t, func(t *testing.T, a *screentest.Arcade) {
		v := a.Visit(a.Player("ada"), 80, 24)
		v.Shows("◆")
		v.Press("\x1b[2;3R")
		if strings.ContainsFunc(
			v.String(),
			func(r rune) bool { return width.LookupRune(r).Kind() == width.EastAsianAmbiguous },
		) {
			t.Errorf("a row would be torn:\n%s", v)
		}
	})
}

func TestSequenceThatArrivesInPiecesLosesNoTyping(t *testing.T) {
	for field, keys := range map[string][]string{
		"prompt": {"esc", "f", "#"},
		"chat":   {"down", "down", "enter", "enter", "/"},
	} {
		t.Run(field, func(t *testing.T) {
			run(t, func(_ *testing.T, a *screentest.Arcade) {
				v := a.Visit(a.Player("ada"), 80, 24, "relay")
				v.Press(keys...)
				v.Press("half", "esc", "[<64;40;3M", "way")
				v.Shows("› halfway")
			})
		})
	}
}
