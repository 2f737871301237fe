package hall

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"time"

	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/social"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/storage"
)

// exportHead is all of an export but its games.
type exportHead struct {
	Name    string           `json:"name"`
	Account *storage.Account `json:"account"`
	Ban     *storage.Ban     `json:"ban"`

	Following  []social.Person   `json:"following"`
	Blocked    []social.Person   `json:"blocked"`
	Inbox      []social.Letter   `json:"inbox"`
	Challenges []social.Race     `json:"challenges"`
	Badges     []social.Standing `json:"badges"`
	Tasks      []social.Standing `json:"tasks"`
}

// exportedGame is the part of a game without a result that gives nothing away.
type exportedGame struct {
	Title   words.Ref      `json:"title"`
	Started time.Time      `json:"started"`
	Inputs  []engine.Input `json:"inputs"`
}

// Export prints all that is stored about the player, as one JSON object. It holds
// one game in memory at a time. A seed that is still secret is left out.
func (v *Visit) Export(w io.Writer) error {
	account, err := v.Account.Stored()
	if err != nil {
		return err
	}
	head := exportHead{
		Name: account.Name, Account: account, Following: v.Social.Following(), Blocked: v.Social.Blocked(), Inbox: v.Social.Inbox(),
		Challenges: v.Social.Races(), Badges: social.Badges(v.Progress(), v.hall.Cabinets()), Tasks: social.Tasks(v.Progress(), v.hall.Cabinets()),
	}
	if head.Ban, err = v.hall.store.BanOf(v.Key); err != nil && !errors.Is(err, storage.ErrNotFound) {
		return err
	}
	text, err := json.Marshal(head)
	if err != nil {
		return err
	}
	return v.hall.heavy.Answer(v.Context(), v.Origin, func() error {
		e := &exporter{visit: v, account: account, out: bufio.NewWriter(w)}
		e.write(bytes.TrimSuffix(text, []byte("}")))
		e.replays()
		e.unfinished()
		e.write([]byte("}\n"))
		return errors.Join(e.err, e.out.Flush())
	})
}

// exporter stops at its first error.
type exporter struct {
	visit   *Visit
	account *storage.Account
	out     *bufio.Writer
	err     error
}

func (e *exporter) write(text []byte) {
	if e.err == nil {
		_, e.err = e.out.Write(text)
	}
}

// list writes a field whose n items are made one by one. An empty item is left out.
func (e *exporter) list(name string, n int, item func(i int) ([]byte, error)) {
	e.write([]byte(`,"` + name + `":[`))
	var separator, text []byte
	for i := 0; i < n && e.err == nil; i++ {
		if text, e.err = item(i); len(text) > 0 {
			e.write(separator)
			e.write(text)
			separator = []byte(",")
		}
	}
	e.write([]byte("]"))
}

func (e *exporter) replays() {
	ids := e.account.Replays()
	var sealed []string
	e.list("replays", len(ids), func(i int) ([]byte, error) {
		text, err := e.visit.hall.replayJSON(e.visit.Context(), ids[i])
		if errors.Is(err, play.ErrSealed) {
			sealed = append(sealed, ids[i])
		} else if !errors.Is(err, play.ErrNoReplay) { // which a game that has just ended pushed out
			return text, err
		}
		return nil, nil
	})
	e.list("sealed_replays", len(sealed), func(i int) ([]byte, error) { return json.Marshal(sealed[i]) })
}

func (e *exporter) unfinished() {
	store, id := e.visit.hall.store, e.account.ID
	games, err := store.UnfinishedGames(id)
	aside, asideErr := store.AsideOf(id)
	e.err = errors.Join(e.err, err, asideErr)
	newest := []byte("null")
	e.list("unfinished_games", len(games), func(i int) ([]byte, error) {
		text, err := e.game(func() (*storage.Game, error) { return store.UnfinishedIn(id, games[i].Cabinet) })
		if i == 0 && text != nil {
			newest = text
		}
		return text, err
	})
	e.write(append([]byte(`,"unfinished":`), newest...))
	e.list("set_aside", len(aside), func(i int) ([]byte, error) {
		return e.game(func() (*storage.Game, error) { return &aside[i].Game, nil })
	})
}

func (e *exporter) game(load func() (*storage.Game, error)) (text []byte, err error) {
	err = e.visit.hall.heavy.Work(e.visit.Context(), func() error {
		stored, err := load()
		if errors.Is(err, storage.ErrNotFound) {
			return nil // it has just ended
		} else if err != nil {
			return err
		}
		game := exportedGame{Started: stored.Started, Inputs: stored.Record.Inputs}
		if err := json.Unmarshal(stored.Plan, &game); err != nil { // for its title
			return err
		}
		text, err = json.Marshal(game)
		return err
	})
	return text, err
}
