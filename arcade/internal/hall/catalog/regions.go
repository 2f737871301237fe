package catalog

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gemfall/arcade/internal/usertext"

	"golang.org/x/text/cases"
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

const (
	maxRegions     = 1000
	maxRegionWidth = 40
)

var countries = sync.OnceValue(func() []string {
	var names []string
	for _, region := range display.Values.Regions() {
		// Codes without a number are not in ISO 3166-1; Kosovo's is private but in wide use.
		if region.IsCountry() && region.Canonicalize() == region && (region.M49() != 0 || region.String() == "XK") {
			names = append(names, display.English.Regions().Name(region))
		}
	}
	collate.New(language.English).SortStrings(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
})

// Regions lists what a player may play for.
func (s *Service) Regions() []string {
	if regions := s.current.Load().Regions; len(regions) > 0 {
		return regions
	}
	return countries()
}

// comment spares the # of names such as "C# team" and "Floor #2".
var comment = regexp.MustCompile(`^[\s\pZ]*#.*|[\s\pZ]#(\D.*)?$`)

// ReadRegions reads an operator's list: one name a line, with # for comments.
func ReadRegions(r io.Reader) ([]string, error) {
	regions, _, err := CheckRegions(r)
	return regions, err
}

// CheckRegions is [ReadRegions] with a warning for each name that repeats
// another, in whatever case. The first spelling stands.
func CheckRegions(r io.Reader) (regions, warnings []string, err error) {
	text, err := usertext.ReadText(r)
	if err != nil {
		return nil, nil, err
	}
	fold, spellings := cases.Fold(), map[string]string{}
	for i, line := range strings.Split(text, "\n") {
		number, line := i+1, strings.TrimSpace(comment.ReplaceAllString(line, ""))
		if line == "" {
			continue
		}
		name, err := usertext.Label("a region", line, 1, maxRegionWidth)
		first, repeated := spellings[fold.String(name)]
		switch {
		case err != nil:
			return nil, nil, fmt.Errorf("line %d: %w", number, err)
		case repeated:
			warnings = append(
				warnings,
				fmt.Sprintf("line %d: %q is left out, since it repeats %q", number, name, first),
			)
		case len(regions) == maxRegions:
			return nil, nil, fmt.Errorf("there are more than %d regions", maxRegions)
		default:
			regions, spellings[fold.String(name)] = append(regions, name), name
		}
	}
	if len(regions) == 0 {
		return nil, nil, errors.New("it lists no region")
	}
	return regions, warnings, nil
}
