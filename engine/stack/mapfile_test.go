package stack

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"gemfall/engine"
)

const plainMap = `{
"pokerAmount":3,"mapSizeW":120,"mapSizeH":60,"pokerSize":10,"pokerTypeNum":1,
"pokerList":[[10,10,1],[10,11,1],[10,12,1]]
}`

func edited(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(plainMap) }

// heapMap is one heap with the given kinds, from the bottom up.
func heapMap(declared int, kinds ...int) string {
	var entries []string
	for _, kind := range kinds {
		entries = append(entries, fmt.Sprintf("[5,5,%d]", kind))
	}
	return fmt.Sprintf(`{"pokerAmount":%d,"mapSizeW":10,"mapSizeH":10,"pokerSize":10,"pokerTypeNum":%d,`+
		`"pokerList":[%s]}`,
		len(kinds), declared, strings.Join(entries, ","))
}

func read(text string) (MapFile, error) { return ReadMap("maps/one.json", strings.NewReader(text)) }

func TestWaysOfSavingChangeNothing(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plainMap)
	if err != nil {
		t.Fatal(err)
	}
	want := Map{"one", 120, 60, 10, 1, 2, []Spot{{X: 10, Y: 10}, {X: 10, Y: 11}, {X: 10, Y: 12}}, nil, false}
	for _, text := range []string{
		plainMap, "\ufeff" + plainMap, utf16, edited("\n", "\r\n"), edited("120", "1.2e2", "11", "11.0"),
		edited("60", `"60"`), edited("mapSizeW", "MapSizeW"), edited("{", `{"author":{"a":[1]},`),
	} {
		if file, err := read(text); err != nil || !reflect.DeepEqual(file.Map, want) || file.Warnings != nil {
			t.Errorf("%q: got %+v, %v", text, file, err)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	var sixteenKinds []int
	for i := range 16 * triple {
		sixteenKinds = append(sixteenKinds, i/triple)
	}
	for want, text := range map[string]string{
		"the file is empty":                          " \n",
		"line 2, column 13: found '}' where a value": "{\r\"pokerSize\":}",
		"found '，' where a comma or } should":        edited(",", "，"),
		"found '“' where a key in double":            "{“pokerSize”:10}",
		"one JSON object":                            "[]",
		"at most 1 MB":                               plainMap + strings.Repeat(" ", 1<<20),
		`"pokerSize" is missing`:                     edited(`"pokerSize":10,`, ""),
		`"mapSizeW" appears 2 times`:                 edited("mapSizeH", "mapSizeW"),
		"pokerSize: null is not a number":            edited(`Size":10`, `Size":null`),
		"1e99 is too large":                          edited("120", "1e99"),
		"over 1000 tiles across":                     edited("120", "20000"),
		"tile 2 in pokerList: 11.5 is not":           edited("11", "11.5"),
		"tile 3 in pokerList should be [x, y,":       edited("[10,12,1]", "[10,12]"),
		"tile 3, at (10, 61), is off the map":        edited("10,12", "10,61"),
		"count, 2, does not divide by three":         edited(",[10,12,1]", ""),
		"507 tiles, and the most is 504":             heapMap(1, make([]int, 507)...),
		"16 kinds, and the most is 15":               heapMap(3, sixteenKinds...),
		"pokerTypeNum is 16":                         heapMap(16, 0, 0, 0),
		"where a colon should be":                    edited(`Size":`, `Size"`),
		"where a comma or ] should be":               edited("],[", "]["),
		"after the end of the map":                   plainMap + ";",
		"found a line break inside quotes":           "{\"a\n}",
		"after a backslash":                          `{"from":"C:\maps"}`,
		"inside a number":                            edited("120", "120."),
		"inside a word":                              edited("120", "ten"),
		"ends too soon: a bracket":                   plainMap[:len(plainMap)-1],
		"the file ends too soon":                     `{"a":tr`,
		"before the first {":                         "const map = " + plainMap,
		"save it as UTF-8":                           "{\x00}\x00",
		"line 3, column 44: found ']'":               edited("1]]", "1],]"),
		"remove the comma":                           edited("]]", "]],"),
		"no comments":                                "// mine\n" + plainMap,
		"straight double quotes":                     edited(`"pokerSize"`, "“pokerSize”"),
		`pokerTypeNum: "?[2J" is not a number`:       edited(`Num":1`, "Num\":\"\u009b[2J\""),
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWarnings(t *testing.T) {
	for want, text := range map[string]string{
		"pokerAmount is 9, but pokerList has 3": edited(":3", ":9"),
		"tile 1, at (4, 10), hangs over":        edited("[10,10", "[4,10"),
		"room for only 1":                       edited(`Num":1`, `Num":5`),
	} {
		if file, err := read(text); err != nil || len(file.Warnings) != 1 || !strings.Contains(file.Warnings[0], want) {
			t.Errorf("got %q, %v, want %q", file.Warnings, err, want)
		}
	}
}

func TestOwnKindsAreKeptOnlyIfTheyMakeAPuzzle(t *testing.T) {
	for _, c := range []struct {
		text, dealing string
		kinds         int
	}{
		{heapMap(1, 0, 70, 0, 70, 0, 70), "own pattern", 2},
		{heapMap(99, 1, 1, 1, 2, 2, 2), "own pattern", 2},
		{heapMap(2, 0, 0, 0, 0, 0, 0), "all are the same", 2},
		{heapMap(1, 7, 7, 7, 7, 2, 2), "kind 7 does not come in threes", 1},
		{heapMap(3, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4), "no way to win", 3},
	} {
		file, err := read(c.text)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(file.Dealing, c.dealing) || file.Map.Kinds != c.kinds ||
			file.Map.hasPattern() != (c.dealing == "own pattern") {
			t.Errorf("%s: got %+v", c.text, file)
		}
	}
}

func TestFolderSortsNaturally(t *testing.T) {
	folder := fstest.MapFS{"notes.txt": {}, "._level1.json": {}, "old.json/level1.json": {}}
	want := []string{"level", "level1", "Level2", "level2b", "level03", "level10", "level100"}
	for _, name := range want {
		folder[name+".JSON"] = &fstest.MapFile{Data: []byte(plainMap)}
	}
	files, err := ReadMaps(folder)
	var got []string
	for _, file := range files {
		got = append(got, file.Map.Name)
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	folder["bad.json"] = &fstest.MapFile{}
	if _, err := ReadMaps(folder); err == nil || !strings.HasPrefix(err.Error(), "bad.json: ") {
		t.Errorf("a bad file: got %v", err)
	}
	if _, err := ReadMaps(fstest.MapFS{}); err == nil {
		t.Error("a folder without maps was accepted")
	}
}

func FuzzReadMap(f *testing.F) {
	f.Add(plainMap)
	f.Add(layeredMap)
	f.Add(layeredHeap(`"1":1,"2":1`, 2, 0, 0, 2, 0, 0, 0, 2, 0))
	f.Add(heapMap(1, 0, 70, 0, 70, 0, 70))
	f.Fuzz(func(t *testing.T, text string) {
		file, err := read(text)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unprintable) {
				t.Fatalf("the error is not plain text: %q", err)
			}
			return
		}
		if _, err := Rules.Start(engine.Seed{}, 1, file.Map); err != nil {
			t.Fatalf("the map loads but does not start: %v", err)
		}
	})
}

func TestMapsOfOneNameAreToldApartWhateverElseTheFolderHolds(t *testing.T) {
	long := strings.Repeat("x", maxNameLen)
	folder := fstest.MapFS{}
	read := func(added ...string) (names []string) {
		for _, name := range added {
			folder[name] = &fstest.MapFile{Data: []byte(plainMap)}
		}
		files, err := ReadMaps(folder)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			if err := file.Map.validate(); err != nil || slices.Contains(names, file.Map.Name) {
				t.Errorf("%q is doubled or invalid: %v", file.Map.Name, err)
			}
			names = append(names, file.Map.Name)
		}
		return names
	}
	before := read("b.JSON", "b.json", long+"1.json", long+"3.json")
	if before[0] != "b" || before[2] != long {
		t.Errorf("the first of each name was renamed: %q", before)
	}
	after := read("a.json", long+"2.json")
	for _, name := range before {
		if !slices.Contains(after, name) {
			t.Errorf("%q is missing from %q", name, after)
		}
	}
}
