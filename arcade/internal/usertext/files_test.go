package usertext

import (
	"strings"
	"testing"
	"unicode"
)

var operatorFiles = []string{
	"Be kind.\r\n\tNo spoilers\r",
	"\ufeff# list\nheck\n*darn*",
	"\xff\xfeh\x00i\x00",
	"a\x1b[2J",
	"\u202e",
	"*\n",
	"caf\xe9",
}

func FuzzWelcome(f *testing.F) {
	for _, text := range operatorFiles {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		welcome, err := ReadWelcome(strings.NewReader(text))
		if err != nil {
			welcome = err.Error()
		}
		if flat := strings.ReplaceAll(welcome, "\n", ""); has(flat, unicode.Cc) || has(flat, unicode.Bidi_Control) {
			t.Errorf("%+q can command a terminal", welcome)
		}
	})
}

func FuzzWords(f *testing.F) {
	for _, text := range operatorFiles {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		words, err := ReadBlocklist(strings.NewReader(text))
		if err != nil {
			return
		}
		if words.Check("") != nil {
			t.Errorf("%+v refuses an empty line", words)
		}
		if plain, _ := ReadText(strings.NewReader(text)); len(words) > 0 && words.Check(plain) == nil {
			t.Errorf("%+v lets its own file pass", words)
		}
	})
}

func TestWordListsAsPeopleWriteThem(t *testing.T) {
	list, err := ReadBlocklist(strings.NewReader("a$$\nheck, darn\n笨蛋\nbad apple # a phrase\n*grr*"))
	if err != nil {
		t.Fatal(err)
	}
	for text, refused := range map[string]bool{
		"a cat": false, "check": false, "bad": false, "darned": false,
		"DARN": true, "oh heck!": true, "you a$$": true, "你是笨蛋吗": true, "Bad_Apple": true, "agrrh": true,
	} {
		if got := list.Check(text) != nil; got != refused {
			t.Errorf("%q: refused is %t", text, got)
		}
	}
}

func TestOtherShapesOfAListGiveTheSameWords(t *testing.T) {
	for _, file := range []string{
		"[\"heck\",\n \"bad apple\"]",
		"heck\tbad apple",
		"word,severity\n\"bad apple\",1\nheck,2",
	} {
		list, err := ReadBlocklist(strings.NewReader(file))
		if err != nil || len(list) != 2 || list.Check("heck1") == nil || list.Check("a bad apple") == nil {
			t.Errorf("%q gave %+v, %v", file, list, err)
		}
	}
}
