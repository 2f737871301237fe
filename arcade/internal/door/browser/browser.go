// Package browser is the way into the arcade for a web browser. It serves a
// small client that draws cells, and hands each of its sockets on as a visit.
// It knows no game and no screen.
package browser

import (
	"context"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/door/visit"
	"gemfall/arcade/internal/hall/address"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/words"
)

//go:embed client/*.js client/*.html client/*.css
var files embed.FS

var playPage = template.Must(template.ParseFS(files, "client/play.html"))

// clientPath changes with the client's files, so that a browser can keep them for good.
var clientPath = func() string {
	sum := sha256.New()
	names, _ := fs.Glob(files, "client/*") // it fails only on a bad pattern
	for _, name := range names {
		text, _ := files.ReadFile(name)
		sum.Write(text)
	}
	return fmt.Sprintf("/static/client-%x", sum.Sum(nil)[:6])
}()

func forEver(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		next.ServeHTTP(w, r)
	})
}

// Config is what a server is made of. docs/operating.md explains the limits.
type Config struct {
	// Visit runs one visit, and returns its exit status.
	Visit func(context.Context, visit.Request) int
	// Title is the arcade's name, and WebAddress where the operator says that browsers play.
	Title, WebAddress string
	// CheckListed refuses a visitor whom a private arcade leaves out, and Vouch links such a one with a code.
	CheckListed func(who.Visitor) error
	Vouch       func(ctx context.Context, visitor who.Visitor, code string) error
	Gate        *visit.Gate
	Meter       *meter.Meter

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
	public, _ := url.Parse(config.WebAddress) // checked with the settings
	return &Server{config: config, public: public}
}

// Stop makes the visits that end from now on tell their browsers to come back.
func (s *Server) Stop() { s.stopping.Store(true) }

// Route adds the server's paths to mux.
func (s *Server) Route(mux *http.ServeMux) {
	client, _ := fs.Sub(files, "client") // it fails only on a bad name
	page := func(w http.ResponseWriter, r *http.Request) {
		s.identify(w, r)
		_ = playPage.Execute(
			w,
			map[string]string{"Title": s.config.Title, "Client": clientPath},
		) // it fails only if the browser has gone
	}
	mux.HandleFunc("GET /play", page)
	for _, screen := range address.LinkedScreens {
		mux.HandleFunc("GET /"+screen+"/{argument}", page)
	}
	mux.Handle("GET /play/{file}", http.StripPrefix("/play", http.FileServerFS(client)))
	mux.Handle("GET "+clientPath+"/{file}", forEver(http.StripPrefix(clientPath, http.FileServerFS(client))))
	mux.HandleFunc("GET /play/socket", s.sameOrigin(s.serveSocket))
	mux.HandleFunc("POST /play/link", s.sameOrigin(s.link))
}

// sameOrigin keeps other sites' pages from playing in a visitor's name. A program sends no Origin.
func (s *Server) sameOrigin(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		header := r.Header.Get("Origin")
		origin, err := url.Parse(header)
		ours := func(host string) bool {
			return host != "" && (strings.EqualFold(host, r.Host) || strings.EqualFold(host, s.public.Host))
		}
		if header != "" && (err != nil || !ours(origin.Host)) {
			s.config.Meter.Refused("origin")
			http.Error(w, "Pages of other sites may not play here.", http.StatusForbidden)
			return
		}
		next(w, r)
	}
}

// visitor is a guest unless the page's cookie has come back, since an account whose key does not stick would be lost.
func (s *Server) visitor(w http.ResponseWriter, r *http.Request) who.Visitor {
	origin, address := limit.Client(r)
	visitor := who.Visitor{Origin: origin, Address: address}
	if key, kept := s.identify(w, r); kept {
		visitor.Key = key
	}
	return visitor
}

func (s *Server) vouch(ctx context.Context, visitor who.Visitor, code string) error {
	if visitor.Key == "" {
		return words.Error(
			"this browser does not keep the arcade's cookie; allow cookies, and use the https address if there is one",
		)
	}
	return s.config.Vouch(ctx, visitor, code)
}

// link takes a link code from a browser that a private arcade would not let in to type one.
func (s *Server) link(w http.ResponseWriter, r *http.Request) {
	code, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 100))
	if err == nil {
		err = s.vouch(r.Context(), s.visitor(w, r), string(code))
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusForbidden)
	}
}
