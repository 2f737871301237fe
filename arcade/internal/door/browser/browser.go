// Package browser is the way into the arcade for a web browser. It serves a
// small client that draws cells, and hands each of its sockets on as a visit.
// It knows no game and no screen.
package browser

import (
	"context"
	"embed"
	"html/template"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/door/visit"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
)

//go:embed client/*.js client/*.html client/*.css
var files embed.FS

var playPage = template.Must(template.ParseFS(files, "client/play.html"))

// Config is what a server is made of. docs/operating.md explains the limits.
type Config struct {
	// Visit runs one visit, and returns its exit status.
	Visit func(context.Context, visit.Request) int
	Hall  *hall.Hall
	Gate  *visit.Gate
	Meter *meter.Meter

	InputRate               int
	Keepalive, WriteTimeout time.Duration
}

// Server serves browsers. Requests must have passed through [limit.Requests].
type Server struct {
	config Config
	// public is the operator's web address, whose host a proxy may not pass on.
	public   *url.URL
	stopping atomic.Bool
}

// New returns a server.
func New(config Config) *Server {
	public, _ := url.Parse(config.Hall.Address().Web) // checked with the settings
	return &Server{config: config, public: public}
}

// Stop makes the visits that end from now on tell their browsers to come back.
func (s *Server) Stop() { s.stopping.Store(true) }

// Route adds the server's paths to mux.
func (s *Server) Route(mux *http.ServeMux) {
	client, _ := fs.Sub(files, "client") // it fails only on a bad name
	page := func(w http.ResponseWriter, r *http.Request) {
		s.identify(w, r)
		_ = playPage.Execute(w, s.config.Hall.Title()) // it fails only if the browser has gone
	}
	mux.HandleFunc("GET /play", page)
	for _, screen := range hall.LinkedScreens {
		mux.HandleFunc("GET /"+screen+"/{argument}", page)
	}
	mux.Handle("GET /play/{file}", http.StripPrefix("/play", http.FileServerFS(client)))
	mux.HandleFunc("GET /play/socket", s.sameOrigin(s.serveSocket))
	mux.HandleFunc("POST /play/link", s.sameOrigin(s.link))
}

// sameOrigin keeps other sites' pages from playing in a visitor's name. A program sends no Origin.
func (s *Server) sameOrigin(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		header := r.Header.Get("Origin")
		origin, err := url.Parse(header)
		if header != "" && (err != nil || origin.Host == "" || !strings.EqualFold(origin.Host, r.Host) && !strings.EqualFold(origin.Host, s.public.Host)) {
			s.config.Meter.Refused("origin")
			http.Error(w, "Pages of other sites may not play here.", http.StatusForbidden)
			return
		}
		next(w, r)
	}
}

func (s *Server) visitor(w http.ResponseWriter, r *http.Request) hall.Visitor {
	origin, address := limit.Client(r)
	return hall.Visitor{Key: s.identify(w, r), Origin: origin, Address: address}
}

// link takes a link code from a browser that a private arcade would not let in to type one.
func (s *Server) link(w http.ResponseWriter, r *http.Request) {
	code, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 100))
	if err == nil {
		err = s.config.Hall.Vouch(r.Context(), s.visitor(w, r), string(code))
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusForbidden)
	}
}
