package catalog

import (
	"slices"
	"strings"
	"testing"
)

func TestCommentsAndRepeatsAreNoRegions(t *testing.T) {
	const file = "  #1 is the oldest\nBerlin # HQ\nKöln\t#branch\nSales #\nsales\nKÖLN\nC# team\nFloor #2 # upstairs\nKoln\n"
	regions, warnings, err := CheckRegions(strings.NewReader(file))
	if want := []string{
		"Berlin",
		"Köln",
		"Sales",
		"C# team",
		"Floor #2",
		"Koln",
	}; err != nil ||
		!slices.Equal(regions, want) {
		t.Errorf("got %q, %v", regions, err)
	}
	want := []string{
		`line 5: "sales" is left out, since it repeats "Sales"`,
		`line 6: "KÖLN" is left out, since it repeats "Köln"`,
	}
	if !slices.Equal(warnings, want) {
		t.Errorf("got %q", warnings)
	}
}

func FuzzRegions(f *testing.F) {
	for _, text := range []string{"Berlin # HQ\r\nKöln", "\ufeffC# team\rFloor #2", "\xff\xfeh\x00i\x00", "a\x1b[2J"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		regions, err := ReadRegions(strings.NewReader(text))
		if err != nil {
			return
		}
		if again, err := ReadRegions(strings.NewReader(strings.Join(regions, "\n"))); !slices.Equal(again, regions) {
			t.Errorf("%+q, saved again, gives %+q, %v", regions, again, err)
		}
	})
}

func TestRegionLists(t *testing.T) {
	got, err := ReadRegions(strings.NewReader("\ufeff# offices\r\n Lyon \r\n\r\n北京\rLyon"))
	if err != nil || !slices.Equal(got, []string{"Lyon", "北京"}) {
		t.Errorf("got %q, %v", got, err)
	}
	for text, want := range map[string]string{"a\nK\xf6ln": "line 2 is not UTF-8", "a\x1b[2J": "line 1: a region cannot hold control", "#": "no region"} {
		if _, err := ReadRegions(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
