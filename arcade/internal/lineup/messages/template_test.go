package messages

import (
	"flag"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"unicode"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"

	"gemfall/arcade/internal/lineup"
	"gemfall/engine"
)

var update = flag.Bool("update", false, "rewrite the template")

const (
	root         = "gemfall/arcade/internal/"
	templatePath = "../../words/messages.pot"
	header       = "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n"
)

var load = sync.OnceValues(func() ([]*packages.Package, error) {
	mode := packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	return packages.Load(&packages.Config{Mode: mode}, root+"...", "gemfall/engine/...")
})

// source returns the packages that players can meet.
func source(t *testing.T) []*packages.Package {
	all, err := load()
	if err != nil || len(all) == 0 || packages.PrintErrors(all) > 0 {
		t.Fatal("the source cannot be read: ", err)
	}
	return slices.DeleteFunc(
		slices.Clone(all),
		func(p *packages.Package) bool { return strings.HasSuffix(p.Name, "test") },
	)
}

func isText(t types.Type) bool { return t != nil && t.String() == root+"words.Text" }

// constantOf returns an expression's value, if it is a constant string.
func constantOf(p *packages.Package, e ast.Expr) (value string, ok bool) {
	v := p.TypesInfo.Types[e].Value
	if v == nil || v.Kind() != constant.String {
		return "", false
	}
	return constant.StringVal(v), true
}

// callee names the function or method that is called, as in "words.Plural".
func callee(p *packages.Package, call *ast.CallExpr) string {
	f, ok := typeutil.Callee(p.TypesInfo, call).(*types.Func)
	if !ok {
		return ""
	}
	return strings.ReplaceAll(f.FullName(), root, "")
}

// template has each message's plural, and the packages that say it.
type template struct {
	plurals map[string]string
	places  map[string][]string
}

func (tp template) add(place, one, many string) {
	// Punctuation differs between languages too.
	if !strings.ContainsFunc(one, unicode.IsLetter) && one != ", " {
		return
	}
	tp.places[one] = append(tp.places[one], place)
	if many != "" {
		tp.plurals[one] = many
	}
}

func (tp template) extract(p *packages.Package, node ast.Node) {
	place := strings.TrimPrefix(strings.TrimPrefix(p.PkgPath, root), "gemfall/")
	ast.Inspect(node, func(n ast.Node) bool {
		if call, ok := n.(*ast.CallExpr); ok && callee(p, call) == "words.Plural" {
			one, _ := constantOf(p, call.Args[1])
			many, _ := constantOf(p, call.Args[2])
			tp.add(place, one, many)
			for _, arg := range call.Args[3:] {
				tp.extract(p, arg)
			}
			return false
		}
		if call, ok := n.(*ast.CallExpr); ok && callee(p, call) == "gemfall/engine.Refuse" {
			format, _ := constantOf(p, call.Args[0])
			tp.add(place, format, "")
		}
		e, ok := n.(ast.Expr)
		if !ok {
			return true
		}
		value, isConstant := constantOf(p, e)
		if isConstant && isText(p.TypesInfo.TypeOf(e)) {
			tp.add(place, value, "")
		}
		return !isConstant
	})
}

var said = regexp.MustCompile(`\bsay ("(?:[^"\\]|\\.)*")`)

// extractFromPages finds what the HTML templates say.
func (tp template) extractFromPages(t *testing.T) {
	paths, _ := filepath.Glob("../../door/*/*/*.html")
	for _, path := range paths {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range said.FindAllSubmatch(page, -1) {
			text, _ := strconv.Unquote(string(found[1]))
			tp.add("door/"+filepath.Base(filepath.Dir(filepath.Dir(path))), text, "")
		}
	}
}

func (tp template) String() string {
	var out strings.Builder
	out.WriteString(header)
	for _, one := range slices.Sorted(maps.Keys(tp.places)) {
		places := slices.Compact(slices.Sorted(slices.Values(tp.places[one])))
		fmt.Fprintf(&out, "\n#: %s\nmsgid %s\n", strings.Join(places, " "), strconv.QuoteToGraphic(one))
		if many, ok := tp.plurals[one]; ok {
			fmt.Fprintf(&out, "msgid_plural %s\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", strconv.QuoteToGraphic(many))
		} else {
			out.WriteString("msgstr \"\"\n")
		}
	}
	return out.String()
}

func TestTemplateIsUpToDate(t *testing.T) {
	tp := template{map[string]string{}, map[string][]string{}}
	for _, p := range source(t) {
		for _, file := range p.Syntax {
			tp.extract(p, file)
		}
	}
	tp.extractFromPages(t)
	cabinets, err := lineup.Content{}.Cabinets()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range cabinets {
		for _, phrase := range c.Phrases {
			tp.add("cabinet/"+c.Name, phrase, "")
		}
	}
	for _, phrase := range engine.Phrases() {
		tp.add("engine", phrase, "")
	}
	if *update {
		if err := os.WriteFile(templatePath, []byte(tp.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if stored, err := os.ReadFile(templatePath); err != nil || string(stored) != tp.String() {
		t.Errorf("%s is stale (%v); run this test with -update", templatePath, err)
	}
}
