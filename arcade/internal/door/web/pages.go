package web

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/door/pages"
	"gemfall/arcade/internal/door/preview"
	"gemfall/arcade/internal/hall/address"
	"gemfall/arcade/internal/hall/contests"
	"gemfall/arcade/internal/hall/overview"
	"gemfall/arcade/internal/hall/profile"
	"gemfall/arcade/internal/words"
)

const (
	rowsOnHome = 5
	rowsOnPage = 25
)

var templates = pages.Parse(files, "pages/*.html")

// view is what every page's template is given.
type view struct {
	Boards  []cabinet.Board
	Current cabinet.BoardName
	Page    any
	Play    bool
	Replays string
	Title   string
	Card    preview.Card
	// Site is the root of the pages, since a chat takes no relative address.
	Site string
}

// previewed is a page that has a title of its own.
type previewed interface{ card() preview.Card }

func (s *Site) page(name string, find source) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		shown, status := name, http.StatusOK
		card := preview.Card{Title: "The match-3 arcade in your terminal"}
		value, err := find(r)
		if err != nil {
			shown, status, value, card.Title = "error", statusOf(err), words.Sentence(words.Of(err)), "Not here"
		} else if page, ok := value.(previewed); ok {
			card = page.card()
		}
		card.Text, card.Picture = preview.Pitch, cmp.Or(card.Picture, preview.UsualPicture)
		site := s.Address.Web
		if s.Address.WebGuessed {
			site = ""
		}
		templates.Write(w, status, s.Language(r), shown+".html", view{
			Boards:  s.Catalog.MainBoards(),
			Current: cabinet.BoardName(r.PathValue("board")),
			Page:    value,
			Play:    s.Play,
			Replays: s.replays(),
			Title:   s.Title,
			Card:    card,
			Site:    preview.Site(r, site).String(),
		})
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
	var current []contest
	for _, c := range s.Contests() {
		rows, total := s.Boards.Top(c.Board(), false, 0, rowsOnHome)
		current = append(
			current,
			contest{table{c.Board(), rows, total, true, s.replays()}, c.Countdown(time.Now()), c.On(time.Now())},
		)
	}
	return map[string]any{
		"Contests": current,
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
	// Game is the path that plays the board's game, if there is one.
	Game string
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
	page.Game = s.gameOf(board)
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

func (p boardPage) card() preview.Card {
	card := preview.Card{Title: p.Table.Title}
	if rows := p.Table.Rows; len(rows) > 0 && rows[0].Replay != "" {
		card.Picture = "/picture/replay/" + rows[0].Replay
	}
	return card
}

// gameOf returns the path that plays for a place on a board, or "".
func (s *Site) gameOf(board cabinet.Board) string {
	member, inSeries := board.Series.Member(board.Name)
	for _, c := range s.Catalog.Cabinets() {
		own := slices.Contains(c.Boards, board) || c.Rated() && c.RatingBoard() == board.Name
		if own && board.Level != (cabinet.Level{}) {
			return address.Path(c.Name + " " + member)
		} else if own {
			return address.Path(c.Name)
		}
	}
	if inSeries &&
		slices.Contains([]cabinet.Series{cabinet.Races, cabinet.Contests, cabinet.MadeBoards}, board.Series) {
		return address.Path(string(board.Series) + " " + member)
	}
	return ""
}

type playerPage struct {
	profile.Profile
	// Playing is true while there is a game of theirs to watch.
	Playing bool
}

func (p playerPage) card() preview.Card { return preview.Card{Title: words.Verbatim(p.Name)} }

func (s *Site) playerPage(r *http.Request) (any, error) {
	player, err := s.Profile(r.PathValue("name"))
	plays := func(game overview.GameInfo) bool {
		return slices.Contains(game.Players, cabinet.Label(player.Name, player.Bot))
	}
	return playerPage{Profile: player, Playing: slices.ContainsFunc(s.Overview().Games, plays)}, err
}

type contestsPage struct{ Past []contests.Past }

func (contestsPage) card() preview.Card { return preview.Card{Title: "Past contests"} }

func (s *Site) contests(*http.Request) (any, error) { return contestsPage{s.Past()}, nil }
