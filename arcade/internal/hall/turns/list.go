package turns

import (
	"cmp"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/keys"
	"gemfall/storage"
)

// State is how far a game has come, for one of its players.
type State string

// The states.
const (
	// Invited is a challenge that the player has yet to answer, and Offered one of theirs that waits for an answer.
	Invited State = "invited"
	Offered State = "offered"
	Playing State = "playing"
	Over    State = "over"
)

// Game is a slow game as one of its players may see it.
type Game struct {
	Code string `json:"code"`
	// Rival is "" while a challenge is open to anyone, and once they have gone.
	Rival string `json:"rival"`
	// Yours is true if the game waits for the player's move or answer.
	Yours bool `json:"yours"`
	// Due is when the turn or the challenge runs out, if the arcade stays up.
	Due   time.Time `json:"due"`
	State State     `json:"state"`

	Cabinet *cabinet.Cabinet `json:"-"`
	// Avatar, Bot and Online are the rival's.
	Avatar      string `json:"-"`
	Bot, Online bool   `json:"-"`
	// Standing is [cabinet.Slow.Standing], with the player's own first.
	Standing [2]int `json:"-"`
	// Result is set once the game is over.
	Result *Result `json:"-"`
}

// Result is how a game ended for the player.
type Result struct {
	engine.Result
	// Verdict is "won", "draw" or "lost".
	Verdict string
	Reason  engine.Reason
	Replay  string
	Seat    engine.Seat
	// Seen is false until the player has been shown it.
	Seen bool
}

// Against names the rival in a sentence.
func (g Game) Against() words.Text {
	switch {
	case g.Rival != "":
		return words.Verbatim(cabinet.Label(g.Rival, g.Bot))
	case g.State == Offered:
		return "a friend"
	}
	return "someone who has left"
}

// TimeLeft says how long the turn or the challenge still has.
func (g Game) TimeLeft(now time.Time) words.Text {
	left := g.Due.Sub(now) + time.Second // Due is rounded down
	if hours := int(left.Round(time.Minute) / time.Hour); hours > 0 {
		return words.Plural(hours, "%d hour left", "%d hours left")
	}
	return words.Plural(max(int(left/time.Minute), 0), "%d minute left", "%d minutes left")
}

// Call says what a game that is [Game.Yours] asks of the player.
func (g Game) Call() words.Text {
	if g.State == Invited {
		return words.Format("%s challenges you to a %s", g.Against(), g.Cabinet.Match.Slow.Title)
	}
	return words.Format("Your turn against %s", g.Against())
}

// against starts the description of a game, and is false if its cabinet is not served.
func (s *Service) against(r storage.Reader, code, cabinet string, rival storage.AccountID) (Game, bool) {
	shown := Game{Code: code, Cabinet: s.cabinet(cabinet)}
	if a, err := r.Account(rival); err == nil && !a.Hidden {
		shown.Rival, shown.Avatar, shown.Bot = a.Name, a.Settings.Avatar, a.Bot
		shown.Online = s.config.Online(who.Player(rival))
	}
	return shown, shown.Cabinet != nil
}

func (s *Service) showGoing(r storage.Reader, code string, g game, seat engine.Seat) (Game, bool) {
	shown, served := s.against(r, code, g.Cabinet, g.Seats[1-seat])
	clock := s.clock(r)
	shown.Due = clock.Seen.Add(clock.left(g.Due)).Truncate(time.Second)
	shown.Yours, shown.Standing = g.MayMove[seat] && g.End == nil, [2]int{g.Standing[seat], g.Standing[1-seat]}
	switch {
	case g.Accepted:
		shown.State = Playing
	case seat == challenger:
		shown.State = Offered
	default:
		shown.State, shown.Yours = Invited, true
	}
	return shown, served
}

func (s *Service) showFinished(r storage.Reader, code string, f finished) (Game, bool) {
	shown, served := s.against(r, code, f.Cabinet, f.Rival)
	shown.State, shown.Due, shown.Standing = Over, f.Ended, f.Standing
	shown.Result = &Result{
		Result:  f.Result,
		Verdict: f.Verdict,
		Reason:  engine.Reason(f.Reason),
		Replay:  f.Replay,
		Seat:    f.Seat,
		Seen:    f.Seen,
	}
	return shown, served
}

// Turns lists the player's games that are going: first those that wait for them, and the soonest due first.
func (cl Client) Turns() []Game {
	s, self := cl.Service, cl.self()
	var yours, theirs []Game
	s.view(func(r storage.Reader) {
		for _, row := range gamesOf(r, self) {
			if g, served := s.showGoing(r, row.Name, row.Value, row.Value.seatOf(self)); served && g.Yours {
				yours = append(yours, g)
			} else if served {
				theirs = append(theirs, g)
			}
		}
	})
	soonest := func(a, b Game) int { return cmp.Or(a.Due.Compare(b.Due), cmp.Compare(a.Code, b.Code)) }
	slices.SortFunc(yours, soonest)
	slices.SortFunc(theirs, soonest)
	return append(yours, theirs...)
}

// Waiting lists the games in which it is the player's move, the soonest due first.
func (cl Client) Waiting() []Game {
	return slices.DeleteFunc(cl.Turns(), func(g Game) bool { return !g.Yours || g.State == Invited })
}

// Finished lists the player's last games that are over, newest first.
func (cl Client) Finished() (list []Game) {
	cl.Service.view(func(r storage.Reader) {
		for _, row := range resultsOf(r, cl.self()) {
			if g, served := cl.Service.showFinished(r, row.Name, row.Value); served {
				list = append(list, g)
			}
		}
	})
	return list
}

// Find returns one of the player's games, going or over, or a challenge that is open to anyone with its code.
func (cl Client) Find(typed string) (shown Game, err error) {
	s, self, code := cl.Service, cl.self(), keys.CleanCode(typed)
	var found, served bool
	err = s.store.View(func(r storage.Reader) {
		if g, going := games.Get(r, byCode(code)); going {
			seat := g.seatOf(self)
			if seat == engine.Nobody && g.Seats[challenged] == 0 {
				seat = challenged
			}
			if found = seat != engine.Nobody; found {
				shown, served = s.showGoing(r, code, g, seat)
			}
		} else if f, over := results.Get(r, owned(self, code)); over {
			found = true
			shown, served = s.showFinished(r, code, f)
		}
	})
	switch {
	case err != nil || !found:
		return Game{}, cmp.Or(err, errNoGame)
	case !served:
		return Game{}, errNotServed
	}
	return shown, nil
}

// Exported is a game that is going, with the part of its record that gives nothing away.
type Exported struct {
	Code    string     `json:"code"`
	Title   words.Text `json:"title"`
	Rival   string     `json:"rival"`
	Started time.Time  `json:"started"`
	// Inputs are the player's own, since the rival's may be secret.
	Inputs []engine.Input `json:"inputs"`
}

// Export lists what is stored of the player's games in rows that they do not own.
func (cl Client) Export() (list []Exported, err error) {
	s, self := cl.Service, cl.self()
	list = []Exported{}
	err = s.store.View(func(r storage.Reader) {
		for _, row := range gamesOf(r, self) {
			g, seat := row.Value, row.Value.seatOf(self)
			record, _ := records.Get(r, row.Key)
			own := slices.DeleteFunc(record.Inputs, func(in engine.Input) bool { return in.Seat != seat })
			list = append(list, Exported{row.Name, g.Title.Text(), s.store.PublicName(g.Seats[1-seat]), g.Started, own})
		}
	})
	return list, err
}
