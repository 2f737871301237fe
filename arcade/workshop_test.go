package arcade_test

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gemfall/arcade"
	"gemfall/arcade/internal/term/termtest"
)

// easyLevels are won by any move.
const easyLevels = `<levels>
	<level id="1" name="A &lt;b&gt; c" rows="5" cols="5" moves="5" targetScore="1"/>
	<!-- between -->
	<level id="2" rows="5" cols="5" moves="5" targetScore="2"/>
</levels>`

// rejoin has a bot begin another game.
func (b *bot) rejoin(command string) *bot {
	session, err := b.NewSession()
	b.server.must(err)
	moves, _ := session.StdinPipe()
	lines, _ := session.StdoutPipe()
	b.server.must(session.Start(command))
	return &bot{b.client, moves, json.NewDecoder(lines)}
}

func (b *bot) wins() {
	b.server.t.Helper()
	if result, _ := b.finish(); !result.Won {
		b.server.t.Fatalf("got %+v", result)
	}
}

func TestALevelGoesFromAFileToItsPage(t *testing.T) {
	s := serve(t)
	maker := &bot{client: s.player("maker")}
	maker.expect("bot enable", 0, "bot's account")
	session, err := maker.NewSession()
	s.must(err)
	session.Stdin = strings.NewReader(easyLevels)
	added, err := session.Output("draft add --json")
	s.must(err)
	code := regexp.MustCompile(`^\[\{"code":"(\w+)".*\{"code"`).FindStringSubmatch(string(added))[1]

	maker.expect("draft add", 1, "standard input is empty")
	maker.expect("publish "+code, 1, "win the level")
	maker.rejoin("bot play workshop " + code).wins()
	maker.expect("drafts --json", 0, code+`","name":"[^"]+","proved":true`)
	maker.expect("publish --json "+code, 0, `"grade":"easy","command":"ssh -t .* workshop `+code)

	fan := s.bot("fan", "bot play workshop "+code)
	fan.wins()
	fan.expect("like --json "+code, 0, `"likes":1`)
	fan.expect("published --by maker --sort liked --json", 0, `"maker":"maker","plays":1,"wins":1,"likes":1`)
	fan.expect("top --bots workshop:"+code, 0, "fan")
	fan.expect("source --json "+code, 0, `^<levels>\n  <level id="1" name="A &lt;b&gt; c"`)
	if page := s.get(s.HTTPAddress(), "/level/"+code); !strings.Contains(page, "<h1><bdi>A &lt;b&gt; c</bdi>") {
		t.Error(page)
	}
	s.dial("admin").expect("admin unpublish "+code, 0, "Unpublished")
	fan.expect("source "+code, 1, "no published level")
	maker.expect("draft delete "+code, 1, "--yes")
	maker.expect("draft delete --yes "+code, 0, "Deleted")
}

func packsFolder(t *testing.T) string {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "piles"), 0o750); err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(dir, "Winter Nights.xml"), easyLevels)
	writeFile(t, filepath.Join(dir, "README.md"), "not a pack")
	writeFile(t, filepath.Join(dir, "piles", "one.json"),
		`{"pokerAmount":3,"mapSizeW":120,"mapSizeH":120,"pokerSize":10,"pokerTypeNum":1,
		"pokerList":[[10,10,1],[30,10,1],[50,10,1]]}`)
	return dir
}

func TestAPackThatIsTakenAwayAndPutBackLosesNothing(t *testing.T) {
	dir := packsFolder(t)
	s := serve(t, func(c *arcade.Config) { c.Packs = dir })
	b, ada := s.bot("robot", "bot play pack:piles 1"), s.player("ada")
	b.wins()
	b.expect("packs --json", 0, `"piles".*"game":"stack","levels":1.*"name":"winter-nights".*"campaign","levels":2`)
	b.expect("bot play pack:winter-nights 2", 1, "locked")
	b.expect("bot play pack:piles daily", 1, "no daily level")
	b.rejoin("bot play pack:winter-nights 1").wins()
	b.expect("levels --json", 0, `^\[\{"id":1,"name":"[^"]+","state":"open","stars":0`)
	b.expect("top --bots stack", 0, "Nothing here")
	ada.open("pack piles").await("piles(?s:.*)1 one")

	onTheMap, playing := ada.open("pack Winter-Nights"), b.rejoin("bot play pack:winter-nights 2")
	onTheMap.await("Winter Nights(?s:.*)Not played")
	opening := playing.next()
	for opening.Type != "state" {
		opening = playing.next()
	}
	path := filepath.Join(dir, "Winter Nights.xml")
	s.must(os.Remove(path))
	s.must(s.Reload())
	fmt.Fprintln(playing.moves, opening.Legal[0])
	playing.wins()
	onTheMap.press("\r")
	onTheMap.await("taken this pack away")
	b.expect("top pack:winter-nights", 1, "no board")

	writeFile(t, path, easyLevels)
	s.must(s.Reload())
	b.expect("top --bots --json pack:winter-nights", 0, `"name":"robot","score":\d+,"stars":6`)
	b.expect("top --bots pack:winter-nights:2", 0, "robot")
}

func TestCheckReadsAFolderOfPacksAsServeDoes(t *testing.T) {
	dir := packsFolder(t)
	var out strings.Builder
	err := arcade.Check(dir, "packs", &out)
	if err != nil || !strings.Contains(out.String(), "pack piles: stack, levels: 1") {
		t.Errorf("got %q, %v", &out, err)
	}
	writeFile(t, filepath.Join(dir, "winter-nights.xml"), easyLevels)
	writeFile(t, filepath.Join(dir, "loose.json"), "{}")
	err = arcade.Check(dir, "packs", nil)
	if !regexp.MustCompile(`(?s)move the map into one.*both be the pack winter-nights`).MatchString(fmt.Sprint(err)) {
		t.Errorf("got %v", err)
	}
}

func TestEditChangesOneLevelOfAFileAndNeverWritesAFault(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "levels.xml")
	writeFile(t, path, easyLevels)
	screen, ended := termtest.New(80, 24), make(chan error)
	_, _ = io.WriteString(screen, "\x1b[20h") // as a terminal's driver does, a line feed also returns
	in, keys := io.Pipe()
	defer keys.Close()
	go func() { ended <- arcade.Edit(t.Context(), path, in, screen) }()
	for _, step := range [][2]string{
		{"", "Add a level"},
		{"j\r", "Score 2 points"},
		{" r", "Press any key"},
		{"\r", "esc back"},
		{"\x1b", "space paint"},
		{"1 l l ", "not saved: it has a fault(?s:.*)already in a line"},
		{"\x1b", "your last changes are lost"},
		{"y", "Add a level"},
	} {
		fmt.Fprint(keys, step[0])
		screen.Await(t, step[1])
	}
	fmt.Fprint(keys, "q")
	if err := <-ended; err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(path)
	kept, _, _ := strings.Cut(easyLevels, `<level id="2"`)
	err := arcade.Check(path, "", nil)
	if err != nil || !strings.HasPrefix(string(text), kept) || !strings.Contains(string(text), "~") {
		t.Errorf("got %s, %v", text, err)
	}
}
