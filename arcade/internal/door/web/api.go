package web

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/overview"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/words"
)

const maxOffset = 100_000_000

func api(find source) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		value, err := find(r)
		if err != nil {
			w.WriteHeader(statusOf(err))
			value = map[string]string{"error": err.Error()}
		}
		_ = json.NewEncoder(w).Encode(value) // it fails only if the client has gone
	}
}

type present struct {
	Connect  string              `json:"connect"`
	HostKey  string              `json:"host_key"`
	HostKeys []string            `json:"host_keys"`
	Online   int                 `json:"online"`
	Names    []string            `json:"names"`
	Games    []overview.GameInfo `json:"games"`
	News     []words.Text        `json:"news"`
}

func (s *Site) present() present {
	lobby := s.Overview()
	_, preferred, _ := strings.Cut(s.HostKeys[0], " ")
	return present{
		Connect:  s.Address.Command(""),
		HostKey:  preferred,
		HostKeys: s.HostKeys,
		Online:   lobby.Online,
		Names:    append([]string{}, lobby.Names...),
		Games:    append([]overview.GameInfo{}, lobby.Games...),
		News:     append([]words.Text{}, lobby.News...),
	}
}

func (s *Site) now(*http.Request) (any, error) { return s.present(), nil }

func (s *Site) boards(*http.Request) (any, error) {
	var list []map[string]string
	for _, board := range s.Catalog.Boards() {
		list = append(list, map[string]string{"name": string(board.Name), "title": board.Title.String()})
	}
	return list, nil
}

func (s *Site) top(r *http.Request) (any, error) {
	board, unknown := s.Boards.Board(cabinet.BoardName(r.PathValue("board")))
	limit, badLimit := number(r, "limit", ranking.UsualRows, 1, ranking.MaxRows)
	offset, badOffset := number(r, "offset", 0, 0, maxOffset)
	if err := errors.Join(unknown, badLimit, badOffset); err != nil {
		return nil, err
	}
	rows, _ := s.Boards.Top(board, wantsBots(r), offset, limit)
	return rows, nil
}

func (s *Site) player(r *http.Request) (any, error) { return s.Profile(r.PathValue("name")) }

// replayLife is short of for ever, since the players may change their names or delete their accounts.
const replayLife = "public, max-age=3600"

func (s *Site) replay(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", replayLife)
	origin, _ := limit.Client(r)
	if err := s.WriteReplay(r.Context(), origin, r.PathValue("id"), w); err != nil {
		w.Header().Set("Cache-Control", "no-cache")
		api(func(*http.Request) (any, error) { return nil, err })(w, r)
	}
}
