package arcade_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"strings"
	"testing"

	"gemfall/arcade"
)

func refuses(t *testing.T, err error, why string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), why) {
		t.Errorf("got %v, want a refusal with %q", err, why)
	}
}

func TestZeroOptionsWorkOrAreRefused(t *testing.T) {
	if err := arcade.Simulate(arcade.Simulation{Game: "stack", Games: 1}); err != nil {
		t.Error(err)
	}
	refuses(t, arcade.Simulate(arcade.Simulation{}), "no game to simulate")
	refuses(t, arcade.Restore(nil, ""), "needs a backup")
	_, err := arcade.Verify(nil)
	refuses(t, err, "no record")
	_, err = arcade.New(arcade.Config{})
	refuses(t, err, "must be above 0")
}

func TestRecordThatWouldSwellIsRefused(t *testing.T) {
	many := strings.Repeat("{},", 400_000) + "{}"
	for record, why := range map[string]string{
		`{"game":"quest","config":{"fighters":[{"skills":[` + many + `]}]}}`: "config has at most",
		`{"game":"quest","outcome":{"results":[` + many + `]}}`:              "outcome has at most",
		`{"game":"quest","inputs":[` + many + `]}`:                           "at most 50000 moves",
	} {
		_, err := arcade.Verify(strings.NewReader(record))
		refuses(t, err, why)
	}
}

func TestHugeHostKeyIsRefusedUnread(t *testing.T) {
	var backup bytes.Buffer
	zipped, folder := gzip.NewWriter(&backup), t.TempDir()
	_ = tar.NewWriter(zipped).WriteHeader(&tar.Header{Name: "host_key", Size: 1200 << 20})
	_ = zipped.Close()
	refuses(t, arcade.Restore(&backup, folder), "no key has more than")
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("%v was left behind", left)
	}
}

func TestCheckReadsAFileAsAServerWould(t *testing.T) {
	const pile = `{"pokerAmount":3,"mapSizeW":120,"mapSizeH":120,"pokerSize":10,"pokerTypeNum":1,` +
		`"pokerList":[[10,10,1],[10,11,1],[10,12,1]]}`
	for _, c := range []struct{ name, kind, text, want string }{
		{"map.txt", "", pile, "3 tiles"},
		{"admin_keys", "", "ssh-ed25519 AAAA cut short", "line 1"},
		{"welcome.txt", "", "Hello \x1b[2J", "control"},
		{"list.txt", "", "Lyon\nParis", "add --as"},
		{"list.txt", "regions", "Lyon\nParis", "region 2: Paris"},
		{"levels.json", "", `{"levels":[{"id":1,"moves":20}]}`, "XML"},
	} {
		var out strings.Builder
		err := arcade.Check(file(t, c.name, c.text), c.kind, &out)
		if got := fmt.Sprint(&out, err); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q in it", c.name, got, c.want)
		}
	}
}
