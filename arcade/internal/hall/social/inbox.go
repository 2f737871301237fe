package social

import (
	"fmt"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

const (
	maxLetters = 30
	// maxPassed is how many followers hear of one game: those nearest to its score.
	maxPassed = 20
)

// The kinds of letter.
const (
	Challenge = "challenge"
	Result    = "result"
	Passed    = "passed"
	Match     = "match"
	Podium    = "podium"
)

// letter holds facts and no words, so that nobody can write to another, and names are always the present ones.
type letter struct {
	Kind string            `json:"kind"`
	From storage.AccountID `json:"from"`
	At   time.Time         `json:"at"`
	Read bool              `json:"read,omitempty"`
	// Title is the cabinet's own, of a game or a board.
	Title string `json:"title"`
	// About is the code of a race or a room, or the name of a board.
	About  string `json:"about"`
	Points int    `json:"points,omitempty"`
	Ahead  bool   `json:"ahead,omitempty"`
}

func inboxKey(id storage.AccountID) string { return fmt.Sprint("inbox/", id) }

// post is sheets that remember whose inboxes they have changed.
type post struct {
	*storage.Sheets
	delivered []who.Player
}

func (p *post) editInbox(id storage.AccountID, edit func([]letter) []letter) {
	var letters []letter
	p.Get(inboxKey(id), &letters)
	letters = slices.DeleteFunc(edit(letters), func(l letter) bool { return !p.Exists(l.From) })
	p.Put(inboxKey(id), letters[:min(len(letters), maxLetters)])
	p.delivered = append(p.delivered, who.Player(id))
}

// maxFromOne keeps one player from pushing everyone else's letters out.
const maxFromOne = 5

// deliver puts a letter first, in place of an older one on the same matter, unless its sender is blocked.
func (p *post) deliver(to storage.AccountID, l letter) (delivered bool) {
	if to == l.From || !welcome(p.Sheets, l.From, to) {
		return false
	}
	l.At = time.Now().UTC().Truncate(time.Second)
	p.editInbox(to, func(letters []letter) []letter {
		theirs := 1
		return slices.Insert(slices.DeleteFunc(letters, func(old letter) bool {
			if old.From != l.From {
				return false
			} else if old.Kind == l.Kind && (old.About == l.About || l.Kind == Match) {
				return true
			}
			theirs++
			return theirs > maxFromOne
		}), 0, l)
	})
	return true
}

// Letter is something that happened while a player was away.
type Letter struct {
	Kind string    `json:"kind"`
	Text string    `json:"text"`
	At   time.Time `json:"at"`
	Read bool      `json:"read"`
	// Code is that of a race or a room, and Board where a result or a passing shows.
	Code  string            `json:"code,omitempty"`
	Board cabinet.BoardName `json:"board,omitempty"`
}

func (l letter) worded(from string) Letter {
	worded, points := Letter{Kind: l.Kind, At: l.At, Read: l.Read, Code: l.About}, words.Number(l.Points)
	switch l.Kind {
	case Challenge:
		worded.Text = fmt.Sprintf("%s challenges you to beat %s on %s", from, points, l.Title)
	case Result:
		verb := map[bool]string{true: "beat", false: "did not beat"}[l.Ahead]
		worded.Text, worded.Board = fmt.Sprintf("%s %s your challenge on %s, with %s", from, verb, l.Title, points), raceBoard(l.About)
	case Passed:
		worded.Text, worded.Code, worded.Board = fmt.Sprintf("%s passed you on %s, with %s", from, l.Title, points), "", cabinet.BoardName(l.About)
	case Podium:
		worded.Text, worded.Code, worded.Board = fmt.Sprintf("You came %s in the contest %s", words.Ordinal(l.Points), l.Title), "", cabinet.BoardName(l.About)
	case Match:
		worded.Text = fmt.Sprintf("%s invites you to a %s match", from, l.Title)
	}
	return worded
}

// Inbox lists the player's letters, newest first.
func (d Desk) Inbox() []Letter {
	var letters []letter
	d.service.read(func(sheets *storage.Sheets) { sheets.Get(inboxKey(d.account()), &letters) })
	inbox := []Letter{}
	for _, l := range letters {
		if from := d.service.store.NameOf(l.From); from != "" {
			inbox = append(inbox, l.worded(from))
		}
	}
	return inbox
}

// MarkRead marks the letters that the player has been shown.
func (d Desk) MarkRead(shown ...Letter) error {
	if !slices.ContainsFunc(shown, func(l Letter) bool { return !l.Read }) {
		return nil
	}
	return d.edit(func(p *post, self storage.AccountID) error {
		p.editInbox(self, func(letters []letter) []letter {
			for i, l := range letters {
				letters[i].Read = l.Read || slices.Contains(shown, l.worded(d.service.store.NameOf(l.From)))
			}
			return letters
		})
		return nil
	})
}

// Invite asks a player into a room.
func (d Desk) Invite(name string, game *cabinet.Cabinet, room string) error {
	other, err := d.peer(name)
	if err != nil {
		return err
	}
	return d.edit(func(p *post, self storage.AccountID) error {
		if !p.deliver(other.ID, letter{Kind: Match, From: self, Title: game.Title.String(), About: room}) {
			return errUnwelcome
		}
		return nil
	})
}

// TellPassed is the [result.Settler] that writes to the followers whose score a game has passed.
func (s *Service) TellPassed(g *result.Game) {
	if g.Plan.Borrowed() || g.Plan.Board == "" {
		return
	}
	for seat := range g.Players {
		now, _ := seat.Ledger.Best(g.Plan.Board)
		if !now.Beats(seat.Before) || seat.Account.ID == 0 {
			continue
		}
		key, _ := s.config.Shelf(g.Plan.Board, seat.Ledger.Now)
		var passed []storage.Entry
		for _, follower := range circleOf(g.Sheets, seat.Account.ID).Followers {
			score, ok := g.Sheets.Score(follower, key)
			if theirs := (cabinet.Score{Tier: score.Tier, Points: score.Points}); ok && now.Beats(theirs) && !seat.Before.Beats(theirs) {
				passed = append(passed, storage.Entry{Account: follower, Score: score})
			}
		}
		board, _ := s.config.Board(g.Plan.Board) // it is the cabinet's own
		p, passed := post{Sheets: g.Sheets}, s.ranked(passed)
		for _, e := range passed[:min(len(passed), maxPassed)] {
			p.deliver(e.Account, letter{Kind: Passed, From: seat.Account.ID, Title: board.Title.String(), About: string(board.Name), Points: now.Points})
		}
		g.Mailed = append(g.Mailed, p.delivered...)
	}
}
