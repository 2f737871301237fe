package profile

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/races"
	"gemfall/arcade/internal/hall/replays"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/storage"
)

// exportHead is all of an export but its games.
type exportHead struct {
	Name    string          `json:"name"`
	Account exportedAccount `json:"account"`
	Ban     *account.Ban    `json:"ban"`
	// Tables has every row that the account owns, whichever service declares it.
	Tables map[string][]exportedRow `json:"tables"`

	Following  []friends.Person  `json:"following"`
	Blocked    []friends.Person  `json:"blocked"`
	Inbox      []friends.Letter  `json:"inbox"`
	Challenges []races.Race      `json:"challenges"`
	Turns      []turns.Exported  `json:"slow_games"`
	Badges     []awards.Standing `json:"badges"`
	Tasks      []awards.Standing `json:"tasks"`
}

// exportedAccount has titles in words, and the progress on each level under the name of its board.
type exportedAccount struct {
	*storage.Account
	Recent []Game                   `json:"recent,omitempty"`
	Scores map[string]storage.Entry `json:"scores,omitempty"`
}

type exportedRow struct {
	Player string          `json:"player,omitempty"`
	Key    string          `json:"key,omitempty"`
	Value  json.RawMessage `json:"value"`
}

// exportedGame is the part of a game without a result that gives nothing away.
type exportedGame struct {
	Title   words.Text     `json:"title"`
	Started time.Time      `json:"started"`
	Inputs  []engine.Input `json:"inputs"`
}

// Export prints all that is stored about the player, as one JSON object. It holds
// one game in memory at a time. A seed that is still secret is left out.
func (cl Client) Export(w io.Writer) error {
	a, err := cl.Session.Stored()
	if err != nil {
		return err
	}
	head, err := cl.head(a)
	if err != nil {
		return err
	}
	caller := cl.Caller()
	return cl.Service.Heavy.Answer(caller.Context, caller.Origin, func() error {
		e := &exporter{service: cl.Service, ctx: caller.Context, account: a, out: bufio.NewWriter(w)}
		e.write(bytes.TrimSuffix(head, []byte("}")))
		e.replays()
		e.unfinished()
		e.write([]byte("}\n"))
		return errors.Join(e.err, e.out.Flush())
	})
}

func (cl Client) head(a *storage.Account) ([]byte, error) {
	s, progress := cl.Service, cl.Service.ProgressOf(a)
	head := exportHead{
		Name:       a.Name,
		Account:    exportedAccount{a, history(a), maps.Clone(a.Scores)},
		Ban:        s.Accounts.BanOf(cl.Session.Key),
		Tables:     map[string][]exportedRow{},
		Following:  cl.Friends.Following(),
		Blocked:    cl.Friends.Blocked(),
		Inbox:      cl.Friends.Inbox(),
		Challenges: cl.Races.Races(),
		Badges:     s.Awards.BadgesOf(progress),
		Tasks:      s.Awards.DayOf(progress).Tasks,
	}
	var err error
	if head.Turns, err = cl.Turns.Export(); err != nil {
		return nil, err
	}
	for _, board := range s.Catalog.Boards() {
		if entry, ok := a.Scores[board.Level.ProgressKey()]; ok {
			delete(head.Account.Scores, board.Level.ProgressKey())
			head.Account.Scores[string(board.Name)] = entry
		}
	}
	err = s.Store.View(func(r storage.Reader) {
		for table, rows := range storage.OwnedRows(r, a.ID) {
			for _, row := range rows {
				head.Tables[table] = append(
					head.Tables[table],
					exportedRow{s.Store.NameOf(row.Other), row.Name, row.Value},
				)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	return json.Marshal(head)
}

// exporter stops at its first error.
type exporter struct {
	service *Service
	ctx     context.Context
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
		text, e.err = item(i)
		if len(text) > 0 {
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
		text, err := e.service.Replays.JSON(e.ctx, ids[i])
		if errors.Is(err, replays.ErrSealed) {
			sealed = append(sealed, ids[i])
		} else if !errors.Is(err, replays.ErrNoReplay) { // which a game that has just ended pushed out
			return text, err
		}
		return nil, nil
	})
	e.list("sealed_replays", len(sealed), func(i int) ([]byte, error) { return json.Marshal(sealed[i]) })
}

func (e *exporter) unfinished() {
	store, id := e.service.Store, e.account.ID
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
	err = e.service.Heavy.Work(e.ctx, func() error {
		stored, err := load()
		if errors.Is(err, storage.ErrNotFound) {
			return nil // it has just ended
		} else if err != nil {
			return err
		}
		var plan cabinet.Plan
		if err := json.Unmarshal(stored.Plan, &plan); err != nil {
			return err
		}
		text, err = json.Marshal(exportedGame{plan.Title.Text(), stored.Started, stored.Record.Inputs})
		return err
	})
	return text, err
}
