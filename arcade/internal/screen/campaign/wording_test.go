package campaign

import (
	"os"
	"path/filepath"
	"testing"

	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/words"
)

func TestEachPlayerReadsALevelInTheirLanguage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "levels.xml")
	const file = `<levels><level id="1" name="Duck Pond" tip="Mind the ducks." moves="9" rows="6" cols="6">
		<text lang="zh-CN" name="鸭子池塘" boss="鸭王"/>
		<boss name="Drake" health="500"><weak to="gems"/><act do="shuffle"/></boss>
	</level></levels>`
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	cabinets, err := Cabinets(path)
	if err != nil {
		t.Fatal(err)
	}
	screentest.Run(t, cabinets, func(_ *testing.T, a *screentest.Arcade) {
		a.Visit(a.Player("ada"), 80, 24, "campaign").Shows(`(?s)Duck Pond.*Beat Drake`)
		a.Look.Language, _ = words.Match("zh")
		v := a.Visit(a.Player("li"), 80, 24, "campaign")
		v.Shows(`(?s)鸭子池塘.*鸭王`)
		v.Press("enter")
		v.Shows(`(?s)鸭王.*Mind the ducks`)
	})
}
