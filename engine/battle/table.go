package battle

import (
	"embed"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strconv"
)

//go:embed tables/*.csv
var tables embed.FS

// row is one line of a table, by column name. It gathers its own faults, so
// that a parser can be a plain struct literal.
type row struct {
	cells map[string]string
	err   error
}

func (r *row) check(column string, err error) {
	if err != nil {
		r.err = errors.Join(r.err, fmt.Errorf("%s: %w", column, err))
	}
}

func (r *row) text(column string) string {
	cell, ok := r.cells[column]
	if !ok {
		r.check(column, errors.New("no such column"))
	}
	return cell
}

func (r *row) number(column string) int {
	n, err := strconv.Atoi(r.text(column))
	r.check(column, err)
	return n
}

func readTable[T any](in io.Reader, parse func(*row) T) ([]T, error) {
	lines, err := csv.NewReader(in).ReadAll()
	if err != nil {
		return nil, err
	}
	var items []T
	for n := 1; n < len(lines); n++ {
		r := row{cells: map[string]string{}}
		for i, column := range lines[0] {
			r.cells[column] = lines[n][i]
		}
		items = append(items, parse(&r))
		if r.err != nil {
			return nil, fmt.Errorf("line %d: %w", n+1, r.err)
		}
	}
	return items, nil
}

// mustRead loads an embedded table. A fault in one fails every test.
func mustRead[T any](name string, parse func(*row) T) []T {
	file, err := tables.Open("tables/" + name)
	if err != nil {
		panic(err)
	}
	defer file.Close()
	items, err := readTable(file, parse)
	if err != nil {
		panic(fmt.Errorf("%s: %w", name, err))
	}
	return items
}
