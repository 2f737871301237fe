// Package browser is the way into the arcade for a web browser. It serves a
// small client that draws cells, and hands each of its sockets on as a visit.
// It knows no game and no screen.
package browser

import (
	"cmp"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/door/pages"
	"gemfall/arcade/internal/door/preview"
	"gemfall/arcade/internal/door/visit"
	"gemfall/arcade/internal/hall/address"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/meter"
	"gemfall/arcade/internal/words"
)

//go:embed client/*.js client/*.html client/*.css client/*.png
var files embed.FS

var templates = pages.Parse(files, "client/*.html")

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

// Config is what a server is made of. docs/operators/settings.md explains the limits.
type Config struct {
	// Visit starts one visit.
	Visit func(context.Context, visit.Request)
	// Title is the arcade's name, and WebAddress where the operator says that browsers play.
	Title, WebAddress string
	// CheckListed refuses a visitor whom a private arcade leaves out, and Vouch links such a one with a code.
	CheckListed func(who.Visitor) error
	Vouch       func(ctx context.Context, visitor who.Visitor, code string) error
	// Export writes all that is stored about a visitor.
	Export func(ctx context.Context, visitor who.Visitor, w io.Writer) error
	// LanguageOf returns a key's own choice, and Language is for a browser that names none that the arcade has.
	LanguageOf func(key string) (language *words.Language, chosen bool)
	Language   *words.Language
	// Previews is nil while the web pages are closed.
	Previews *preview.Server
	Gate     *visit.Gate
	Meter    *meter.Meter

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
	mux.HandleFunc("GET /play", s.page("play.html", ""))
	mux.HandleFunc("GET /reader", s.page("reader.html", ""))
	for _, screen := range address.LinkedScreens {
		mux.HandleFunc("GET /"+screen+"/{argument}", s.page("play.html", screen))
	}
	mux.HandleFunc("GET /play/manifest.webmanifest", s.manifest)
	mux.HandleFunc("GET /play/export", s.export)
	mux.Handle("GET /play/{file}", http.StripPrefix("/play", http.FileServerFS(client)))
	mux.Handle("GET "+clientPath+"/{file}", forEver(http.StripPrefix(clientPath, http.FileServerFS(client))))
	mux.HandleFunc("GET /play/socket", s.sameOrigin(s.serveSocket))
	mux.HandleFunc("POST /play/link", s.sameOrigin(s.link))
}

func (s *Server) page(name, screen string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.identify(w, r)
		card := s.config.Previews.Describe(r, screen, r.PathValue("argument"))
		card.Title = cmp.Or(card.Title, "Play")
		templates.Write(w, http.StatusOK, s.Language(r), name, map[string]any{
			"Title":  s.config.Title,
			"Client": clientPath,
			"Card":   card,
			"Site":   preview.Site(r, s.config.WebAddress).String(),
		})
	}
}

// Language returns the player's choice, or else the browser's, or else the arcade's.
func (s *Server) Language(r *http.Request) *words.Language {
	if secret, kept := secretOf(r); kept {
		if language, chosen := s.config.LanguageOf(who.BrowserKey(secret)); chosen {
			return language
		}
	}
	if language, ok := words.Match(r.Header.Get("Accept-Language")); ok {
		return language
	}
	return s.config.Language
}

// manifest lets a phone add the arcade to its home screen.
func (s *Server) manifest(w http.ResponseWriter, _ *http.Request) {
	var icons []map[string]string
	for _, size := range []string{"192", "512"} {
		icons = append(icons, map[string]string{
			"src":     clientPath + "/icon-" + size + ".png",
			"sizes":   size + "x" + size,
			"type":    "image/png",
			"purpose": "any maskable",
		})
	}
	w.Header().Set("Content-Type", "application/manifest+json")
	_ = json.NewEncoder(w).Encode(map[string]any{ // it fails only if the browser has gone
		"name":             s.config.Title,
		"start_url":        "/play",
		"scope":            "/",
		"display":          "standalone",
		"background_color": "#12121a",
		"theme_color":      "#24242e",
		"icons":            icons,
	})
}

// exportTime is how long a download may take.
const exportTime = 2 * time.Minute

func (s *Server) export(w http.ResponseWriter, r *http.Request) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(exportTime)) // or the usual one holds
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Disposition", `attachment; filename="gemfall.json"`)
	if err := s.config.Export(r.Context(), s.visitor(w, r), w); err != nil {
		w.Header().Del("Content-Disposition")
		s.refuse(w, r, err)
	}
}

func (s *Server) refuse(w http.ResponseWriter, r *http.Request, why error) {
	http.Error(w, s.Language(r).Say(words.Of(why)), http.StatusForbidden)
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
		s.refuse(w, r, err)
	}
}
