package command

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// show prints a struct or a slice of structs, as JSON or as aligned text. It
// takes an error too, so that it can be handed a call's results.
func (c *call) show(value any, err error) error {
	if err != nil {
		return err
	}
	v := reflect.Indirect(reflect.ValueOf(value))
	switch {
	case c.json && v.Kind() == reflect.Slice && v.Len() == 0:
		return c.showJSON([]any{})
	case c.json:
		return c.showJSON(value)
	case v.Kind() == reflect.Slice:
		return c.showTable(v)
	}
	var rows [][]string
	for _, f := range fields(v) {
		rows = append(rows, []string{f.name, f.text})
	}
	return c.align(rows)
}

func (c *call) showJSON(value any) error { return json.NewEncoder(c.Out).Encode(value) }

// done reports a command that has no result of its own.
func (c *call) done(message string, err error) error {
	if err != nil {
		return err
	}
	if c.json {
		return c.showJSON(map[string]any{"ok": true, "message": message})
	}
	_, err = fmt.Fprintln(c.Out, printable(message))
	return err
}

func (c *call) showTable(list reflect.Value) error {
	if list.Len() == 0 {
		_, err := fmt.Fprintln(c.Out, "Nothing here yet.")
		return err
	}
	rows := make([][]string, list.Len()+1)
	var records [][]field
	for i := range list.Len() {
		records = append(records, fields(list.Index(i)))
	}
	for column, first := range records[0] {
		if !slices.ContainsFunc(records, func(record []field) bool { return !record[column].omitted }) {
			continue
		}
		rows[0] = append(rows[0], strings.ToUpper(first.name))
		for i, record := range records {
			rows[i+1] = append(rows[i+1], record[column].text)
		}
	}
	return c.align(rows)
}

type field struct {
	name, text string
	omitted    bool // from the JSON form
}

func fields(v reflect.Value) (list []field) {
	for info, value := range reflect.Indirect(v).Fields() {
		name, options, _ := strings.Cut(info.Tag.Get("json"), ",")
		if info.Anonymous {
			list = append(list, fields(value)...)
		} else if name != "" && name != "-" {
			list = append(list, field{name, cell(value), options != "" && value.IsZero()})
		}
	}
	return list
}

func cell(v reflect.Value) string {
	switch v = reflect.Indirect(v); {
	case !v.IsValid(), v.Kind() == reflect.String && v.Len() == 0:
		return "-"
	case v.Kind() == reflect.Bool && v.Bool():
		return "yes"
	case v.Kind() == reflect.Bool:
		return "no"
	}
	if v.Kind() == reflect.Slice {
		var items []string
		for _, item := range v.Seq2() {
			items = append(items, cell(item))
		}
		return cmp.Or(strings.Join(items, ", "), "-")
	}
	if moment, ok := reflect.TypeAssert[time.Time](v); ok && moment.IsZero() {
		return "-"
	} else if ok {
		return moment.UTC().Format("2006-01-02 15:04")
	}
	return printable(fmt.Sprint(v.Interface()))
}

// align pads by terminal cells, where text/tabwriter would count runes.
func (c *call) align(rows [][]string) error {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, text := range row {
			widths[i] = max(widths[i], ansi.StringWidth(text))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		for i, text := range row[:len(row)-1] {
			out.WriteString(text + strings.Repeat(" ", widths[i]-ansi.StringWidth(text)+2))
		}
		out.WriteString(row[len(row)-1] + "\n")
	}
	_, err := io.WriteString(c.Out, out.String())
	return err
}

// printable spells out whatever in a line could command a terminal.
func printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
