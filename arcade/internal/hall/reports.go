package hall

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
	reportPrefix               = "report/"
	reportLife                 = 30 * cabinet.Day
	maxReports, reportsPerHour = 1000, 20
)

// Report is a player's complaint. All its words are the server's own record, so none can be made up.
type Report struct {
	At   time.Time `json:"at"`
	From string    `json:"from"`
	// Kind is "name", "room" or "chat", and About the player who chose or said the Text.
	Kind  string `json:"kind"`
	About string `json:"about"`
	Text  string `json:"text"`
	// Address is that player's, if they were here.
	Address string `json:"address"`
	Room    string `json:"room"`
	// Context is the chat up to the line.
	Context string `json:"context"`
}

// ReportName complains of a player's name.
func (v *Visit) ReportName(name string) error {
	a, err := v.hall.accounts.Named(name)
	if err != nil {
		return err
	}
	return v.report("name", "", lobby.Evidence{Line: lobby.ChatLine{From: a.Name, Text: a.Name, Speaker: who.Player(a.ID)}})
}

// ReportRoom complains of a line of chat in the player's room or, with the zero line, of a room's name.
func (v *Visit) ReportRoom(code string, line lobby.ChatLine) error {
	evidence, err := v.Rooms.Evidence(code, line)
	if err != nil {
		return err
	}
	return v.report(map[bool]string{true: "room", false: "chat"}[line == lobby.ChatLine{}], code, evidence)
}

func (v *Visit) report(kind, room string, e lobby.Evidence) error {
	h := v.hall
	if err := v.caller().MayPlay(); err != nil {
		return err
	} else if !h.reporters.Allow(v.Origin) {
		return h.config.Meter.Refusal("report_rate", words.Error("many reports have come from your address; try again later"))
	}
	r := Report{At: time.Now().UTC(), From: v.Account.Name(), Kind: kind, About: e.Line.From, Text: e.Line.Text, Room: room, Context: strings.Join(e.Context, " | ")}
	for _, visit := range h.presence.All() {
		if visit.Player == e.Line.Speaker {
			r.Address = visit.Origin
		}
	}
	h.config.Log.Info("report", "from", r.From, "kind", kind, "about", r.About)
	return h.accounts.Explain(h.store.EditSheets(func(sheets *storage.Sheets) error {
		if kept := sheets.Keys(reportPrefix); len(kept) >= maxReports {
			sheets.Delete(kept[0])
		}
		sheets.Put(reportKey(r.At)+who.NewGameID(), r)
		return nil
	}))
}

func reportKey(at time.Time) string { return fmt.Sprintf("%s%020d/", reportPrefix, at.UnixNano()) }

// Reports lists those of the last 30 days, newest first.
func (a *Admin) Reports() ([]Report, error) {
	reports := []Report{}
	err := a.hall.store.ReadSheets(func(sheets *storage.Sheets) error {
		for _, key := range slices.Backward(sheets.Keys(reportPrefix)) {
			if r := new(Report); sheets.Get(key, r) && time.Since(r.At) < reportLife {
				r.At = r.At.Truncate(time.Second)
				reports = append(reports, *r)
			}
		}
		return nil
	})
	return reports, a.Logged("reports", err)
}

func (h *Hall) sweepReports() error {
	return h.store.EditSheets(func(sheets *storage.Sheets) error {
		for _, key := range sheets.Keys(reportPrefix) {
			if key < reportKey(time.Now().Add(-reportLife)) {
				sheets.Delete(key)
			}
		}
		return nil
	})
}
