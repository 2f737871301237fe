package words

import (
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
)

// countries finds a country by its English name, which is how a player's region is stored.
var countries = sync.OnceValue(func() map[string]language.Region {
	byName := map[string]language.Region{}
	for _, region := range display.Values.Regions() {
		if region.IsCountry() && region.Canonicalize() == region {
			byName[display.English.Regions().Name(region)] = region
		}
	}
	return byName
})

// countryIn returns Unicode's name for a country in a language, so that no translator need give it, or else "".
func countryIn(tag language.Tag, english string) string {
	region, ok := countries()[english]
	if !ok {
		return ""
	}
	if namer := display.Regions(tag); namer != nil {
		return namer.Name(region)
	}
	return ""
}
