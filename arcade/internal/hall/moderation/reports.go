package moderation

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

const (
	reportLife                 = 30 * cabinet.Day
	maxReports, reportsPerHour = 1000, 20
)

// reports are in the order of their times. No account owns one, so that deleting it hides nothing.
var reports = storage.NewTable[Report]("reports")

// Report is a player's complaint. All its words are the server's own record, so none can be made up.
type Report struct {
	// ID is the end of the row's key.
	ID   string    `json:"id"`
	At   time.Time `json:"at"`
	From string    `json:"from"`
	// Kind is "name", "room", "chat", "level" or "board", and About the player who chose or said the Text.
	Kind  string `json:"kind"`
	About string `json:"about"`
	Text  string `json:"text"`
	// Address is that player's, if they were here.
	Address string `json:"address"`
	// Room is the code of the room, or of the level.
	Room string `json:"room"`
	// Context is the chat up to the line, or the rows of a level's board.
	Context string `json:"context"`
	// Account is that of the player whom it is about, unless they are a guest.
	Account  storage.AccountID `json:"account,omitempty"`
	Resolved time.Time         `json:"resolved,omitzero"`
}

func (r Report) isOpen() bool { return r.Resolved.IsZero() }

// Summary tells of the report, without what was said.
func (r Report) Summary() words.Text { return words.Format("%s has reported %s", r.From, r.About) }

func idOf(key storage.Key) string {
	const length = 6
	return strings.ToLower(key.Name[max(len(key.Name)-length, 0):])
}

// Reporter is what one visit can report.
type Reporter struct {
	service *Service
	caller  func() who.Caller
}

// Reporter returns a visit's. caller says who that is at each call.
func (s *Service) Reporter(caller func() who.Caller) Reporter { return Reporter{s, caller} }

// ReportName complains of a player's name.
func (r Reporter) ReportName(name string) error {
	a, err := r.service.config.Accounts.Named(name)
	if err != nil {
		return err
	}
	return r.send(
		"name",
		"",
		lobby.Evidence{Line: lobby.ChatLine{From: a.Name, Text: a.Name, Speaker: who.Player(a.ID)}},
	)
}

// ReportRoom complains of a line of chat in the player's room or, with the zero line, of a room's name.
func (r Reporter) ReportRoom(code string, line lobby.ChatLine) error {
	evidence, err := r.service.config.Lobby.Client(r.caller).Evidence(code, line)
	if err != nil {
		return err
	}
	if line == (lobby.ChatLine{}) {
		return r.send("room", code, evidence)
	}
	return r.send("chat", code, evidence)
}

func (r Reporter) send(kind, room string, e lobby.Evidence) error {
	config, caller := r.service.config, r.caller()
	if err := caller.MayPlay(); err != nil {
		return err
	}
	if !r.service.reporters.Allow(caller.Origin) {
		return config.Meter.Refusal(
			"report_rate",
			words.Error("many reports have come from your address; try again later"),
		)
	}
	report := Report{
		At:      time.Now().UTC(),
		From:    caller.Name,
		Kind:    kind,
		About:   e.Line.From,
		Text:    e.Line.Text,
		Room:    room,
		Account: e.Line.Speaker.Account(),
		Context: strings.Join(e.Context, " | "),
	}
	for _, visit := range config.Presence.Of(e.Line.Speaker) {
		report.Address = visit.Origin
	}
	config.Log.Info("report", "from", report.From, "kind", kind, "about", report.About)
	return config.Accounts.Transact(func(tx *storage.Tx) error {
		if kept := reports.Of(tx, 0); len(kept) >= maxReports {
			reports.Delete(tx, kept[0].Key)
		}
		key := storage.Key{Name: fmt.Sprintf("%020d/%s", report.At.UnixNano(), who.NewGameID())}
		reports.PutUntil(tx, key, report, report.At.Add(reportLife))
		tx.After(func() { r.service.Reported.Publish(report) })
		return nil
	})
}

// Reports lists the open ones of the last 30 days or, with all, the resolved ones too.
func (o *Operator) Reports(all bool) ([]Report, error) {
	list, err := o.reports(func(r Report) bool { return all || r.isOpen() })
	return list, o.Logged("reports", err)
}

// reports puts the newest first.
func (o *Operator) reports(wanted func(Report) bool) ([]Report, error) {
	list := []Report{}
	err := o.config.Store.View(func(r storage.Reader) {
		for _, row := range slices.Backward(reports.Of(r, 0)) {
			report := row.Value
			report.ID, report.At = idOf(row.Key), report.At.Truncate(time.Second)
			if wanted(report) {
				list = append(list, report)
			}
		}
	})
	return list, err
}

// Resolve takes some reports off the list of open ones. If any id is unknown, none is resolved.
func (o *Operator) Resolve(ids []string) error {
	err := o.config.Accounts.Transact(func(tx *storage.Tx) error {
		rows := reports.Of(tx, 0)
		for _, id := range ids {
			i := slices.IndexFunc(
				rows,
				func(row storage.Row[Report]) bool { return idOf(row.Key) == strings.ToLower(id) },
			)
			if i < 0 {
				return fmt.Errorf("there is no report %.20q; `admin reports` lists their ids", id)
			}
			report := rows[i].Value
			report.Resolved = time.Now().UTC().Truncate(time.Second)
			reports.PutUntil(tx, rows[i].Key, report, report.At.Add(reportLife))
		}
		return nil
	})
	return o.Logged("resolve", err, "reports", strings.Join(ids, " "))
}
