package battle

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gemfall/engine"
)

// spoilEach gives each number, text and list under v an absurd value in turn, and calls try.
func spoilEach(v reflect.Value, path string, try func(path string)) {
	var absurd []any
	switch v.Kind() {
	case reflect.Pointer:
		spoilEach(v.Elem(), path, try)
	case reflect.Struct:
		for field, value := range v.Fields() {
			spoilEach(value, path+"."+field.Name, try)
		}
	case reflect.Array, reflect.Slice:
		for i := range v.Len() {
			spoilEach(v.Index(i), path, try)
		}
		if v.Kind() == reflect.Slice {
			absurd = []any{reflect.MakeSlice(v.Type(), 100, 100).Interface()}
		}
	case reflect.String:
		absurd = []any{strings.Repeat("x", 100), "\x1b[2J"}
	case reflect.Int, reflect.Int64:
		if v.Type() != reflect.TypeFor[Element]() { // which is written as a name
			absurd = []any{-1, 1 << 30}
		}
	}
	for _, value := range absurd {
		sound := reflect.ValueOf(v.Interface())
		v.Set(reflect.ValueOf(value).Convert(v.Type()))
		try(path)
		v.Set(sound)
	}
}

func TestEveryNumberTextAndListOfASetUpIsChecked(t *testing.T) {
	for _, rules := range []engine.Rules{Quest, Duel} {
		config, tried := bossFight(), []string{}
		if rules.Name == Duel.Name {
			config = NewDuel()
		}
		spoilEach(reflect.ValueOf(&config), rules.Name, func(path string) {
			tried = append(tried, path)
			if _, err := rules.Start(engine.SeedOf(1), 2, config); err == nil || len(err.Error()) > 200 {
				t.Errorf("an absurd %s gave the error %v", path, err)
			}
		})
		if !slices.Contains(tried, rules.Name+".Fighters.Skills") {
			t.Errorf("only %q were tried", tried)
		}
	}
}

func TestAHugeSetUpIsRefusedUnread(t *testing.T) {
	text := `{"fighters":[{"skills":[` + strings.Repeat("{},", 1<<20) + `{}]}]}`
	setup := engine.Setup{Version: Quest.Version, Seats: 2, Config: json.RawMessage(text)}
	allocations := testing.AllocsPerRun(1, func() {
		_, err := Quest.New(setup)
		wantError(t, err, "bytes")
	})
	if allocations > 10 {
		t.Errorf("refusing it took %.0f allocations", allocations)
	}
}
