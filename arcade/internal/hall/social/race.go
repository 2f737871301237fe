package social

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/keys"
	"gemfall/storage"
)

const (
	raceCodeLength = 6
	raceLife       = 30 * cabinet.Day
	maxRuns        = 200
	// maxRaces is how many an account can be in at once, and again how many can be made of its games.
	maxRaces   = 200
	racePrefix = "race/"
)

// RaceSeries is the family of the races' boards.
const RaceSeries cabinet.Series = "race"

// race is a recorded game that others play too.
type race struct {
	Code  string            `json:"code"`
	Title string            `json:"title"`
	From  storage.AccountID `json:"from"`
	Last  time.Time         `json:"last"`
	// Runs has each player's first. The ghost's comes first.
	Runs []run `json:"runs"`
}

type run struct {
	Player storage.AccountID `json:"player"`
	Bot    bool              `json:"bot,omitempty"`
	storage.Score
}

func runOf(player storage.AccountID, bot bool, replay string, r engine.Result, at time.Time) run {
	score := storage.Score{Points: r.Score, Stars: r.Stars, Replay: replay, At: at.UTC().Truncate(time.Second)}
	if r.Won {
		score.Tier = 1
	}
	return run{player, bot, score}
}

func raceBoard(code string) cabinet.BoardName {
	return cabinet.BoardName(string(RaceSeries) + ":" + code)
}

// raceCode returns "" for a board that is no race's.
func raceCode(board cabinet.BoardName) string {
	if code, ok := strings.CutPrefix(string(board), string(raceBoard(""))); ok {
		return code
	}
	return ""
}

var errNoRace = words.Error("no race has that code; a race ends 30 days after its last run")

func raceOf(sheets *storage.Sheets, typed string) (r race, err error) {
	if !sheets.Get(racePrefix+keys.CleanCode(typed), &r) || time.Since(r.Last) >= raceLife {
		return r, errNoRace
	}
	return r, nil
}

func (r race) key() string { return racePrefix + r.Code }

func (r race) entries(bots bool) (entries []storage.Entry) {
	for i, run := range r.Runs {
		if run.Order = uint64(i); run.Bot == bots {
			entries = append(entries, storage.Entry{Account: run.Player, Score: run.Score})
		}
	}
	return entries
}

// Race is a challenge as anyone with its code may see it.
type Race struct {
	Code  string `json:"code"`
	Title string `json:"title"`
	From  string `json:"from"`
	// Score is the one to beat, and Replay the game that made it.
	Score  int               `json:"score"`
	Replay string            `json:"replay"`
	Runs   int               `json:"runs"`
	Board  cabinet.BoardName `json:"board"`
}

func (s *Service) public(r race) Race {
	return Race{r.Code, r.Title, s.store.NameOf(r.From), r.Runs[0].Points, r.Runs[0].Replay, len(r.Runs) - 1, raceBoard(r.Code)}
}

// Race finds a race by its code.
func (s *Service) Race(code string) (found Race, err error) {
	err = s.store.ReadSheets(func(sheets *storage.Sheets) error {
		r, err := raceOf(sheets, code)
		if err == nil {
			found = s.public(r)
		}
		return err
	})
	return found, err
}

// RaceBoard finds the board of a race, with its people's or its bots' rows.
func (s *Service) RaceBoard(name cabinet.BoardName, bots bool) (board cabinet.Board, entries []storage.Entry, ok bool) {
	if code := raceCode(name); code != "" {
		s.read(func(sheets *storage.Sheets) {
			if r, err := raceOf(sheets, code); err == nil {
				board = cabinet.Board{Name: raceBoard(r.Code), Title: words.Format("Race: %s", r.Title), Series: RaceSeries, WinTier: 1}
				entries, ok = s.ranked(r.entries(bots)), true
			}
		})
	}
	return board, entries, ok
}

// Races lists those that the player was challenged to, and then those that they made or ran, newest first.
func (d Desk) Races() []Race {
	var codes []string
	for _, l := range d.Inbox() {
		if l.Kind == Challenge {
			codes = append(codes, l.Code)
		}
	}
	own, races := d.service.circle(d.account()).Races, []Race{}
	slices.Reverse(own)
	for _, code := range append(codes, own...) {
		if r, err := d.service.Race(code); err == nil && !slices.Contains(races, r) {
			races = append(races, r)
		}
	}
	return races
}

// Ghost is a finished solo game to make a race of.
type Ghost struct {
	Replay, Title string
	Seat          storage.Seat
	Result        engine.Result
	Played        time.Time
}

// Challenge makes a race of a game, or finds the one that the player made of it
// before. If a name is given, that player is told.
func (d Desk) Challenge(ghost Ghost, name string) (made Race, err error) {
	var to *storage.Account
	if name != "" {
		if to, err = d.peer(name); err != nil {
			return made, err
		}
	}
	err = d.edit(func(p *post, self storage.AccountID) error {
		r, err := ownRace(p.Sheets, self, ghost)
		if err != nil {
			return err
		}
		if made = d.service.public(r); to != nil && !p.deliver(to.ID, letter{Kind: Challenge, From: self, Title: r.Title, About: r.Code, Points: made.Score}) {
			return errUnwelcome
		}
		return nil
	})
	return made, err
}

func ownRace(sheets *storage.Sheets, self storage.AccountID, ghost Ghost) (race, error) {
	r := race{Title: ghost.Title, From: self, Last: time.Now().UTC()}
	for _, code := range circleOf(sheets, self).Races {
		if old, err := raceOf(sheets, code); err == nil && old.From == self && old.Runs[0].Replay == ghost.Replay {
			return old, nil
		}
	}
	for r.Code == "" || sheets.Get(r.key(), new(struct{})) {
		r.Code = keys.NewCode(raceCodeLength)
	}
	owner := ghost.Seat.Account
	r.Runs = []run{runOf(owner, ghost.Seat.Bot, ghost.Replay, ghost.Result, ghost.Played)}
	switch {
	case !sheets.Exists(owner) || !sheets.Keep(ghost.Replay, r.key()):
		return r, words.Error("that game is no longer kept")
	case !enrol(sheets, self, r.Code, func(c *circle) *[]string { return &c.Races }):
		return r, words.Errorf("a player is in at most %d races at once; each ends 30 days after its last run", maxRaces)
	case owner != self && !enrol(sheets, owner, r.Code, func(c *circle) *[]string { return &c.Ghosts }):
		return r, words.Errorf("that player's games are in %d races, which is the most", maxRaces)
	}
	sheets.Put(r.key(), r)
	return r, nil
}

// enrol adds a race to one of an account's lists, and reports false if that is full.
func enrol(sheets *storage.Sheets, id storage.AccountID, code string, list func(*circle) *[]string) (ok bool) {
	editCircle(sheets, id, func(c *circle) {
		codes := without(*list(c), code)
		if ok = len(codes) < maxRaces; ok {
			codes = append(codes, code)
		}
		*list(c) = codes
	})
	return ok
}

// leaveRace takes an account out of a race, and ends one that it made or is the ghost of.
func leaveRace(sheets *storage.Sheets, code string, id storage.AccountID) {
	var r race
	if !sheets.Get(racePrefix+code, &r) {
		return
	}
	if r.From == id || r.Runs[0].Player == id {
		endRace(sheets, r)
		return
	}
	if i := slices.IndexFunc(r.Runs, func(run run) bool { return run.Player == id }); i >= 0 {
		sheets.Release(r.Runs[i].Replay, r.key())
		r.Runs = slices.Delete(r.Runs, i, i+1)
		sheets.Put(r.key(), r)
	}
}

func endRace(sheets *storage.Sheets, r race) {
	sheets.Delete(r.key())
	for _, run := range append(r.Runs, run{Player: r.From}) {
		sheets.Release(run.Replay, r.key())
		editCircle(sheets, run.Player, func(c *circle) { c.Races, c.Ghosts = without(c.Races, r.Code), without(c.Ghosts, r.Code) })
	}
}

// Sweep ends the races that nobody has run for 30 days.
func (s *Service) Sweep() (err error) {
	var over []string
	s.read(func(sheets *storage.Sheets) {
		over = slices.DeleteFunc(sheets.Keys(racePrefix), func(key string) bool {
			_, err := raceOf(sheets, strings.TrimPrefix(key, racePrefix))
			return err == nil
		})
	})
	for batch := range slices.Chunk(over, 16) {
		err = errors.Join(err, s.store.EditSheets(func(sheets *storage.Sheets) error {
			for _, key := range batch {
				if r := new(race); sheets.Get(key, r) {
					endRace(sheets, *r)
				}
			}
			return nil
		}))
	}
	return err
}

// Run is the [result.Settler] of races.
func Run(g *result.Game) {
	if g.Plan.Race == "" {
		return
	}
	seat := &g.Seats[0]
	r, err := raceOf(g.Sheets, g.Plan.Race)
	if seat.Account == nil || err != nil {
		seat.Receipt.Lines = []words.Text{"This race has ended"}
		return
	}
	id, ghost := seat.Account.ID, r.Runs[0].Score
	own := runOf(id, seat.Bot, g.ID, seat.Facts.Result, g.Ended)
	seat.Receipt.Headline, seat.Receipt.Lines = "Level!", []words.Text{words.Format("The ghost scored %d", ghost.Points)}
	if own.Beats(ghost) {
		seat.Receipt.Headline, seat.Receipt.NewBest = "Ahead!", true
	} else if ghost.Beats(own.Score) {
		seat.Receipt.Headline = "Behind"
	}
	say := func(line string) { seat.Receipt.Lines = append(seat.Receipt.Lines, words.Verbatim(line)) }
	switch {
	case id == 0:
		return
	case slices.ContainsFunc(r.Runs, func(run run) bool { return run.Player == id }):
		say("Only your first run counts")
	case len(r.Runs) > maxRuns:
		say(fmt.Sprintf("Not ranked: %d have run already", maxRuns))
	case !enrol(g.Sheets, id, r.Code, func(c *circle) *[]string { return &c.Races }):
		say(fmt.Sprintf("Not ranked: you are in %d races", maxRaces))
	default:
		r.Runs = append(r.Runs, own)
		g.Sheets.Keep(g.ID, r.key())
		p := post{Sheets: g.Sheets}
		p.deliver(r.From, letter{Kind: Result, From: id, Title: r.Title, About: r.Code, Points: own.Points, Ahead: own.Beats(ghost)})
		g.Mailed = append(g.Mailed, p.delivered...)
	}
	r.Last = g.Ended
	g.Sheets.Put(r.key(), r)
}
