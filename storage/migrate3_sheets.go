package storage

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"
)

const month = 30 * 24 * time.Hour

// sheet gives each fact of a sheet a row. The editions are worked out afresh.
func (u *upgrade3) sheet(key, text []byte) error {
	kind, name, _ := strings.Cut(string(key), "/")
	id, _ := strconv.ParseUint(name, 10, 64) // for the kinds that belong to an account
	switch kind {
	case "circle":
		return u.circle(AccountID(id), text)
	case "inbox":
		return u.inbox(AccountID(id), text)
	case "race":
		return u.race(text)
	case "contests":
		return u.contests(text)
	case "report":
		var report struct{ At time.Time }
		err := json.Unmarshal(text, &report)
		u.putRow("reports", Key{Name: name}, json.RawMessage(text), report.At.Add(month))
		return err
	case "signups-paused":
		u.putRow("switches", Key{Name: kind}, json.RawMessage(text), time.Time{})
	}
	return nil
}

func (u *upgrade3) circle(id AccountID, text []byte) error {
	var circle struct{ Following, Blocked []AccountID }
	err := json.Unmarshal(text, &circle)
	for table, others := range map[string][]AccountID{"follows": circle.Following, "blocks": circle.Blocked} {
		for _, other := range others {
			u.putRow(table, Key{Account: id, Other: other}, struct{}{}, time.Time{})
		}
	}
	return err
}

func (u *upgrade3) inbox(id AccountID, text []byte) error {
	var letters []struct {
		Kind, Title, About string
		From               AccountID
		At                 time.Time
		Points             int
		Read, Ahead        bool
	}
	err := json.Unmarshal(text, &letters)
	for i, l := range letters {
		key := Key{Account: id, Other: l.From, Name: l.Kind + "/" + l.About}
		row := map[string]any{"kind": l.Kind, "about": l.About, "points": l.Points, "read": l.Read, "ahead": l.Ahead}
		row["at"] = l.At.Add(time.Duration(len(letters) - i)) // nanoseconds keep the order within a second
		switch l.Kind {
		case "podium":
			key.Other = 0
		case "match":
			key.Name, row["title"] = l.Kind+"/", messageOf(l.Title)
		case "challenge", "result":
			row["title"] = messageOf(l.Title)
		}
		u.putRow("letters", key, row, time.Time{})
	}
	return err
}

func (u *upgrade3) race(text []byte) error {
	var race struct {
		Code, Title string
		From        AccountID
		Last        time.Time
		Runs        []struct {
			Player AccountID
			Entry
		}
	}
	if err := json.Unmarshal(text, &race); err != nil || len(race.Runs) == 0 {
		return fmt.Errorf("a race has no ghost: %w", err)
	}
	ghost := race.Runs[0]
	game := u.games[ghost.Replay]
	u.putRow("races", Key{Name: race.Code}, map[string]any{
		"title": messageOf(race.Title), "seed": game.seed, "from": race.From, "ghost": ghost.Player, "last": race.Last,
	}, time.Time{})
	u.putRow("races-made", Key{Account: race.From, Name: race.Code}, ghost.Replay, time.Time{})
	for _, run := range race.Runs {
		if !u.to.Exists(run.Player) {
			continue
		}
		order, err := u.to.bolt.Bucket(metaBucket).NextSequence()
		u.to.fail(err)
		run.Order = order
		u.enter(run.Player, "race:"+race.Code, run.Entry)
		u.to.putRaw(keeperBucket, keeperKey(run.Replay, run.Player), nil)
		u.firstRun(Key{Account: run.Player, Name: game.seed}, run.Entry)
	}
	return nil
}

func (u *upgrade3) firstRun(key Key, run Entry) {
	runs := NewTable[Entry]("first-runs")
	if first, ran := runs.Get(&u.to.Tx, key); !ran || run.At.Before(first.At) {
		runs.PutUntil(&u.to.Tx, key, run, run.At.AddDate(1, 0, 0))
	}
}

func (u *upgrade3) contests(text []byte) error {
	var contests []map[string]any
	err := json.Unmarshal(text, &contests)
	for _, contest := range contests {
		contest["title"] = messageOf(fmt.Sprint(contest["title"]))
		u.putRow("contests", Key{Name: strings.ToLower(fmt.Sprint(contest["name"]))}, contest, time.Time{})
	}
	return err
}
