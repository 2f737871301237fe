package command

import (
	"testing"

	"github.com/alecthomas/kong"

	"gemfall/arcade/internal/hall/halltest"
)

func TestOneServiceHasWhatEachCommandDeclares(t *testing.T) {
	a := halltest.Open(t, halltest.Sprint())
	services := servicesOf(a.Player("ada"), a.Operator())
	parser := kong.Must(new(grammar), kong.Vars{"rows": "1"}, kong.DynamicCommand("admin", "", "", &admin{}))
	for _, leaf := range parser.Model.Leaves(false) {
		parsed, err := kong.Trace(parser, nil)
		if err != nil {
			t.Fatal(err)
		}
		parsed.Path = []*kong.Path{{Command: leaf}}
		if err := bindServices(parsed, services); err != nil {
			t.Error(err)
		}
	}
}
