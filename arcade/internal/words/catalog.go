package words

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/leonelquinteros/gotext"
	"github.com/leonelquinteros/gotext/plurals"
	"golang.org/x/text/language"
)

//go:embed languages/*.po
var catalogs embed.FS

// Languages lists all that the arcade speaks, English first. A file that cannot be read is left out.
var Languages = sync.OnceValue(func() []*Language {
	all := []*Language{English}
	names, _ := fs.Glob(catalogs, "languages/*.po") // it fails only on a bad pattern
	for _, name := range names {
		text, _ := catalogs.ReadFile(name)
		if l, _ := ParsePO(text); l != nil {
			all = append(all, l)
		}
	}
	return all
})

var matcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, l := range Languages() {
		tags = append(tags, language.Make(l.Tag()))
	}
	return language.NewMatcher(tags)
})

// Match returns the language for an Accept-Language header, a tag, or a locale such as zh_CN.UTF-8.
func Match(wanted string) (found *Language, ok bool) {
	const longest = 200
	if !strings.Contains(wanted, ";") {
		wanted, _, _ = strings.Cut(strings.ReplaceAll(wanted, "@", "."), ".")
	}
	tags, _, err := language.ParseAcceptLanguage(wanted[:min(len(wanted), longest)])
	if err != nil {
		return English, false
	}
	// The matcher would offer English to anyone, so each wish is asked for by itself.
	for _, tag := range tags {
		_, i, _ := matcher().Match(tag)
		base, _ := tag.Base()
		if offered, _ := language.Make(Languages()[i].Tag()).Base(); offered == base && !tag.IsRoot() {
			return Languages()[i], true
		}
	}
	return English, false
}

// Tagged returns the language whose own tag this is.
func Tagged(tag string) (found *Language, ok bool) {
	if tag == "" { // which is most players' setting, and need not wait for the files to be read
		return English, false
	}
	for _, l := range Languages() {
		if l.Tag() == tag {
			return l, true
		}
	}
	return English, false
}

// ParsePO reads a gettext file. It reports each faulty entry, and the language then says that one in
// English. It returns no language if the header is at fault.
func ParsePO(text []byte) (*Language, error) {
	po := gotext.NewPo()
	po.Parse(text)
	domain := po.GetDomain()
	tag, err := language.Parse(domain.Language)
	if err != nil {
		return nil, fmt.Errorf("the header's Language: %w", err)
	}
	_, rule, _ := strings.Cut(domain.PluralForms, "plural=")
	form, err := plurals.Compile(strings.TrimRight(rule, "; "))
	if err != nil || rule == "" {
		return nil, fmt.Errorf("the header's Plural-Forms %q has no rule", domain.PluralForms)
	}
	l := &Language{tag: tag.String(), name: domain.Headers.Get("X-Language-Name")}
	if l.name == "" {
		return nil, errors.New("the header has no X-Language-Name")
	}
	entries, faults := checkEntries(domain.GetTranslations())
	l.Translate = func(one, many string, n int) string {
		i := 0
		if many != "" {
			i = form.Eval(uint32(max(n, -n)))
		}
		if said := entries[one][i]; said != "" {
			return said
		}
		return cmp.Or(countryIn(tag, one), English.translate(one, many, n))
	}
	return l, faults
}

// checkEntries keeps the translations whose arguments are those of their English.
func checkEntries(all map[string]*gotext.Translation) (entries map[string]map[int]string, faults error) {
	entries = make(map[string]map[int]string, len(all))
	for english, entry := range all {
		maps.DeleteFunc(entry.Trs, func(_ int, said string) bool {
			if english == "" || said == "" || takesArguments(said, english, entry.PluralID) {
				return false
			}
			faults = errors.Join(faults, fmt.Errorf("%q does not take the arguments of %q", said, english))
			return true
		})
		entries[english] = entry.Trs
	}
	return entries, faults
}

func takesArguments(said, one, many string) bool {
	got, whole := verbsOf(said)
	for _, english := range []string{one, many} {
		if want, _ := verbsOf(english); english != "" && maps.Equal(got, want) {
			return whole || len(want) == 0 && !strings.Contains(english, "%%") && many == ""
		}
	}
	return false
}

var verb = regexp.MustCompile(`%%|%[-+0]?\d*(?:\.\d+)?(?:\[(\d+)\])?([sdqvwU])`)

// verbsOf says of each argument whether it is a number, and of the format whether it has no stray percent sign.
func verbsOf(format string) (isNumber map[int]bool, whole bool) {
	if !strings.Contains(format, "%") {
		return nil, true
	}
	isNumber, next := map[int]bool{}, 1
	for _, found := range verb.FindAllStringSubmatch(format, -1) {
		if index, err := strconv.Atoi(found[1]); err == nil {
			next = index
		}
		if found[2] != "" {
			isNumber[next] = found[2] == "d"
			next++
		}
	}
	return isNumber, !strings.Contains(verb.ReplaceAllString(format, ""), "%")
}
