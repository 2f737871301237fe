// Package web serves the arcade's read-only pages and their JSON. It reads the
// hall and changes nothing, and knows no game.
package web

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/address"
	"gemfall/arcade/internal/hall/contests"
	"gemfall/arcade/internal/hall/overview"
	"gemfall/arcade/internal/hall/profile"
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/words"
)

//go:embed pages static
var files embed.FS

const contentPolicy = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; " +
	"manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Site is all that the pages read.
type Site struct {
	Title   string
	Address address.Address
	// HostKeys has each one's kind and fingerprint, as players see when they first connect.
	HostKeys []string
	// Language returns a request's.
	Language func(*http.Request) *words.Language
	// Play says whether browsers may.
	Play    bool
	Catalog interface {
		Cabinets() []*cabinet.Cabinet
		Boards() []cabinet.Board
		MainBoards() []cabinet.Board
		Welcome() string
	}
	Boards interface {
		Board(name cabinet.BoardName) (cabinet.Board, error)
		Top(board cabinet.Board, bots bool, offset, limit int) (rows []cabinet.Row, total int)
	}
	Overview    func() *overview.Overview
	Contests    func() []contests.Contest
	Past        func() []contests.Past
	Profile     func(name string) (profile.Profile, error)
	Level       func(code string) (workshop.Level, error)
	WriteReplay func(ctx context.Context, origin, id string, w io.Writer) error
	Health      func() error
}

// NewSite returns the site of a hall.
func NewSite(h *hall.Hall, hostKeys []string, play bool) *Site {
	return &Site{
		Title:       h.Title,
		Address:     h.Address,
		HostKeys:    hostKeys,
		Language:    func(*http.Request) *words.Language { return words.English },
		Past:        h.Contests.Past,
		Play:        play,
		Catalog:     h.Catalog,
		Boards:      h.Boards,
		Overview:    h.Overview.Overview,
		Contests:    h.Contests.List,
		Profile:     h.Profiles.Profile,
		Level:       h.Library.Level,
		WriteReplay: h.Replays.Write,
		Health:      h.Health,
	}
}

// Handler returns the routes.
func (s *Site) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", s.page("home", s.home))
	mux.Handle("GET /top/{board}", s.page("board", s.board))
	mux.Handle("GET /player/{name}", s.page("player", s.playerPage))
	mux.Handle("GET /level/{code}", s.page("level", s.levelPage))
	mux.Handle("GET /contests", s.page("contests", s.contests))
	mux.Handle("GET /", s.page("", unknownPath))
	mux.Handle("GET /api/now", api(s.now))
	mux.Handle("GET /api/boards", api(s.boards))
	mux.Handle("GET /api/top/{board}", api(s.top))
	mux.Handle("GET /api/player/{name}", api(s.player))
	mux.Handle("GET /api/level/{code}", api(s.level))
	mux.HandleFunc("GET /api/replay/{id}", s.replay)
	mux.Handle("GET /api/", api(unknownPath))
	mux.Handle("GET /static/{file}", http.FileServerFS(files))
	mux.HandleFunc("GET /healthz", s.health)
	return mux
}

// Secured adds the headers that every answer has.
func Secured(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("Cache-Control", "no-cache")
		next.ServeHTTP(w, r)
	})
}

// Closed serves the health check and shows nothing else.
func (s *Site) Closed() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", s.health)
	mux.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "This is a private arcade.", http.StatusForbidden)
	})
	return mux
}

func (s *Site) health(w http.ResponseWriter, _ *http.Request) {
	if s.Health() != nil {
		http.Error(w, "the store is failing", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

// source finds what a page or a JSON route shows.
type source func(*http.Request) (any, error)

// badRequest is an error in a query. Any other error means that the thing asked for is not there.
type badRequest struct{ error }

func statusOf(err error) int {
	if errors.As(err, new(badRequest)) {
		return http.StatusBadRequest
	}
	return http.StatusNotFound
}

func unknownPath(*http.Request) (any, error) {
	return nil, words.Error("there is nothing at this address")
}

// number reads a query parameter within a range.
func number(r *http.Request, name string, usual, least, most int) (int, error) {
	if !r.URL.Query().Has(name) {
		return usual, nil
	}
	n, err := strconv.Atoi(r.URL.Query().Get(name))
	if err != nil || n < least || n > most {
		return 0, badRequest{fmt.Errorf("%s is a number from %d to %d", name, least, most)}
	}
	return n, nil
}

func wantsBots(r *http.Request) bool {
	value := r.URL.Query().Get("bots")
	return r.URL.Query().Has("bots") && value != "0" && value != "false"
}
