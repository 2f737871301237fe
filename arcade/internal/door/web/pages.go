package web

import (
	"errors"
	"html/template"
	"net/http"
	"net/url"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"gemfall/arcade/internal/words"
)

const (
	rowsOnHome = 5
	rowsOnPage = 25
)

var pages = template.Must(template.New("").Funcs(template.FuncMap{
	"number":  func(n int) string { return message.NewPrinter(language.English).Sprint(n) },
	"segment": url.PathEscape,
}).ParseFS(files, "pages/*.html"))

// view is what every page's template is given.
type view struct {
	Boards  []cabinet.Board
	Current cabinet.BoardName
	Page    any
	Play    bool
	Replays string
	Title   string
}

func (s *Site) page(name string, find source) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		shown := name
		value, err := find(r)
		if err != nil {
			w.WriteHeader(statusOf(err))
			shown, value = "error", err.Error()
		}
		_ = pages.ExecuteTemplate(
			w,
			shown+".html",
			view{s.Catalog.MainBoards(), cabinet.BoardName(r.PathValue("board")), value, s.Play, s.replays(), s.Title},
		) // as for the JSON
	}
}

// table is some rows of a board.
type table struct {
	cabinet.Board
	Rows  []cabinet.Row
	Total int
	// Brief leaves out the records.
	Brief bool
	// Replays is the path under which a replay opens.
	Replays string
}

func (t table) HasStars() bool {
	return slices.ContainsFunc(t.Rows, func(r cabinet.Row) bool { return r.Stars > 0 })
}

func (t table) HasReplays() bool {
	return !t.Brief && slices.ContainsFunc(t.Rows, func(r cabinet.Row) bool { return r.Replay != "" })
}

type contest struct {
	Table     table
	Countdown words.Text
	On        bool
}

func (s *Site) replays() string {
	if s.Play {
		return "/replay/"
	}
	return "/api/replay/"
}

func (s *Site) home(*http.Request) (any, error) {
	var tables []table
	for _, board := range s.Catalog.Boards() {
		if board.InSeries() {
			continue
		}
		if rows, total := s.Boards.Top(board, false, 0, rowsOnHome); total > 0 {
			tables = append(tables, table{board, rows, total, true, s.replays()})
		}
	}
	var contests []contest
	for _, c := range s.Contests() {
		rows, total := s.Boards.Top(c.Board(), false, 0, rowsOnHome)
		contests = append(
			contests,
			contest{table{c.Board(), rows, total, true, s.replays()}, c.Countdown(time.Now()), c.On(time.Now())},
		)
	}
	return map[string]any{
		"Contests": contests,
		"Welcome":  s.Catalog.Welcome(),
		"Now":      s.present(),
		"Tables":   tables,
		"Watch":    s.Address.Command("watch NAME"),
	}, nil
}

type boardPage struct {
	Table                        table
	Bots                         bool
	Number, Last, Previous, Next int
	// Related are the minor boards of the same cabinet.
	Related []cabinet.Board
}

func (s *Site) board(r *http.Request) (any, error) {
	board, unknown := s.Boards.Board(cabinet.BoardName(r.PathValue("board")))
	n, badPage := number(r, "page", 1, 1, maxOffset/rowsOnPage)
	if err := errors.Join(unknown, badPage); err != nil {
		return nil, err
	}
	page := boardPage{Table: table{Board: board, Replays: s.replays()}, Bots: wantsBots(r)}
	_, total := s.Boards.Top(board, page.Bots, 0, 0)
	page.Last = max((total+rowsOnPage-1)/rowsOnPage, 1)
	page.Number = min(n, page.Last)
	page.Previous = page.Number - 1
	if page.Number < page.Last {
		page.Next = page.Number + 1
	}
	page.Table.Rows, page.Table.Total = s.Boards.Top(board, page.Bots, page.Previous*rowsOnPage, rowsOnPage)
	for _, c := range s.Catalog.Cabinets() {
		if slices.Contains(c.Boards, board) {
			page.Related = slices.DeleteFunc(
				slices.Clone(c.Boards),
				func(b cabinet.Board) bool { return !b.InSeries() },
			)
		}
	}
	return page, nil
}
