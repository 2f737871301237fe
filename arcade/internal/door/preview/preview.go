// Package preview makes what a chat shows of a pasted link: a title, and a picture of
// the board. It shows only what anyone could see on the web pages, and knows no game.
package preview

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/replays"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

const (
	// maxKept pictures take about 12 MB.
	maxKept = 64
	// drawnPerMinute is for each address, and counts only the pictures that were not kept.
	drawnPerMinute = 20
)

// Server is safe for concurrent use.
type Server struct {
	hall     *hall.Hall
	cabinets func() []*tui.Cabinet
	kept     *lru.Cache[caption, []byte]
	drawn    *limit.Buckets
}

// New returns the previews of a hall.
func New(h *hall.Hall, cabinets func() []*tui.Cabinet) *Server {
	kept, _ := lru.New[caption, []byte](maxKept) // it fails only for a size of 0
	return &Server{hall: h, cabinets: cabinets, kept: kept, drawn: limit.PerPeriod(drawnPerMinute, time.Minute)}
}

// Card is what a page says of itself to a chat.
type Card struct {
	Title, Text words.Text
	// Picture is a path, or "" if there is none.
	Picture string
}

// Pitch says what the arcade is.
const Pitch words.Text = "A match-3 arcade. No install and no sign-up: open the link and play."

// UsualPicture shows the arcade, and nobody's game.
const UsualPicture = "/picture/arcade/front"

// Describe returns the card of a link such as /race/CODE. A nil server is that of
// closed pages, and tells nothing of any game.
func (s *Server) Describe(r *http.Request, screen, argument string) Card {
	card := Card{Text: Pitch}
	switch screen {
	case "join": // a page that knew the room would tell a guesser which codes are right
		card.Title = "You are invited to a match"
	case "slow":
		card.Title = "You are challenged to a Duel"
	case "watch":
		card.Title = "Watch a live game"
	}
	if s == nil {
		return card
	}
	card.Picture = UsualPicture
	if found, err := s.find(r, screen, argument); err == nil {
		card.Title, card.Picture = found.title, "/picture/"+screen+"/"+url.PathEscape(argument)
	}
	return card
}

// Route adds the pictures' path to mux.
func (s *Server) Route(mux *http.ServeMux) {
	mux.HandleFunc("GET /picture/{screen}/{argument}", s.serve)
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	// It is looked up each time, so that a picture goes when its game, or its player, does.
	found, err := s.find(r, r.PathValue("screen"), r.PathValue("argument"))
	if errors.Is(err, replays.ErrSealed) {
		found, err = s.front(), nil
	}
	if err != nil {
		http.Error(w, "There is no such picture.", http.StatusNotFound)
		return
	}
	picture, ok := s.kept.Get(found.caption)
	if origin, _ := limit.Client(r); !ok && !s.drawn.Allow(origin) {
		w.Header().Set("Retry-After", "10")
		http.Error(w, "Too many pictures for your address; wait a moment.", http.StatusTooManyRequests)
		return
	} else if !ok {
		if picture, err = s.draw(r, found); err != nil {
			http.Error(w, "There is no such picture.", http.StatusNotFound)
			return
		}
	}
	w.Header().Set("Content-Type", "image/png")
	w.Header().Set("Cache-Control", "public, max-age=3600")
	_, _ = w.Write(picture) // it fails only if the client has gone
}

func (s *Server) draw(r *http.Request, found subject) (picture []byte, err error) {
	still, err := found.still()
	if err != nil {
		return nil, err
	}
	ctx, heavy := r.Context(), s.hall.Heavy
	origin, _ := limit.Client(r)
	err = heavy.Answer(ctx, origin, func() error {
		return heavy.Work(ctx, func() error {
			if picture, _ = s.kept.Get(found.caption); picture == nil { // another may have drawn it meanwhile
				picture, err = paint(found.caption, still)
			}
			return err
		})
	})
	if err == nil {
		s.kept.Add(found.caption, picture)
	}
	return picture, err
}

// Site returns the root that a request was sent to: the operator's web address, if there is one.
func Site(r *http.Request, webAddress string) *url.URL {
	site, _ := url.Parse(strings.TrimSuffix(webAddress, "/")) // checked with the settings
	// A false claim of TLS, or a false host, harms only whoever makes it.
	if r.TLS != nil || strings.HasPrefix(r.Header.Get("X-Forwarded-Proto"), "https") {
		site.Scheme = "https"
	}
	site.Scheme, site.Host = cmp.Or(site.Scheme, "http"), cmp.Or(site.Host, r.Host)
	return site
}
