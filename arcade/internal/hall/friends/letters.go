package friends

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

const (
	maxLetters = 30
	// maxFromOne keeps one player from pushing everyone else's letters out.
	maxFromOne = 5
)

// Kind is what a letter is about.
type Kind string

// The kinds.
const (
	Challenge Kind = "challenge"
	Result    Kind = "result"
	Passed    Kind = "passed"
	Match     Kind = "match"
	Podium    Kind = "podium"
	Recovered Kind = "recovered"

	SlowChallenge Kind = "slow_challenge"
	SlowDeclined  Kind = "slow_declined"
	YourTurn      Kind = "your_turn"
	SlowResult    Kind = "slow_result"

	LevelWon      Kind = "level_won"
	LevelLiked    Kind = "level_liked"
	LevelFeatured Kind = "level_featured"
	LevelBarred   Kind = "level_unpublished"
)

// letters are owned by their readers, and are about their senders.
var letters = storage.NewTable[Message]("letters")

// Message holds facts and no words, so that nobody can write to another, and names are always the present ones.
type Message struct {
	Kind Kind      `json:"kind"`
	At   time.Time `json:"at"`
	Read bool      `json:"read,omitempty"`
	// Title is that of a game.
	Title words.Ref `json:"title,omitzero"`
	// About is the code of a race, a room, a slow game or a made level, or the name of a board.
	About  string `json:"about"`
	Points int    `json:"points,omitempty"`
	Ahead  bool   `json:"ahead,omitempty"`
}

// Deliver puts a letter first, in place of an older one on the same matter, unless
// its sender is blocked. The arcade's own letters are from zero.
func (s *Service) Deliver(tx *storage.Tx, from, to storage.AccountID, m Message) (delivered bool) {
	if from == to || !Welcome(tx, from, to) {
		return false
	}
	key := storage.Key{Account: to, Other: from, Name: string(m.Kind) + "/"}
	if m.Kind != Match { // a player is in one room at a time
		key.Name += m.About
	}
	letters.Delete(tx, key)
	older := newestFirst(letters.Of(tx, to))
	m.At = time.Now().UTC()
	if len(older) > 0 && !m.At.After(older[0].Value.At) {
		m.At = older[0].Value.At.Add(1)
	}
	letters.Put(tx, key, m)
	kept, theirs := 1, 1
	for _, row := range older {
		if row.Other == from {
			theirs++
		}
		if kept == maxLetters || row.Other == from && theirs > maxFromOne {
			letters.Delete(tx, row.Key)
		} else {
			kept++
		}
	}
	tx.After(func() { s.Delivered.Publish(Delivered{who.Player(to)}) })
	return true
}

func newestFirst(rows []storage.Row[Message]) []storage.Row[Message] {
	slices.SortFunc(rows, func(a, b storage.Row[Message]) int { return b.Value.At.Compare(a.Value.At) })
	return rows
}

// Letter is something that happened while a player was away.
type Letter struct {
	Kind Kind       `json:"kind"`
	Text words.Text `json:"text"`
	At   time.Time  `json:"at"`
	Read bool       `json:"read"`
	// Code is that of a race, a room, a slow game or a made level, and Board where a result or a passing shows.
	Code  string            `json:"code,omitempty"`
	Board cabinet.BoardName `json:"board,omitempty"`

	key  storage.Key
	sent time.Time
}

func (s *Service) word(row storage.Row[Message], from string) Letter {
	m := row.Value
	l := Letter{Kind: m.Kind, At: m.At.Truncate(time.Second), Read: m.Read, key: row.Key, sent: m.At}
	switch m.Kind {
	case Challenge:
		l.Text, l.Code = words.Format("%s challenges you to beat %d on %s", from, m.Points, m.Title), m.About
	case Result:
		l.Text = words.Format("%s did not beat your challenge on %s, with %d", from, m.Title, m.Points)
		if m.Ahead {
			l.Text = words.Format("%s beat your challenge on %s, with %d", from, m.Title, m.Points)
		}
		l.Code, l.Board = m.About, cabinet.Races.Named(m.About)
	case Passed:
		l.Board = cabinet.BoardName(m.About)
		board, _ := s.config.FindBoard(l.Board)
		l.Text = words.Format(
			"%s passed you on %s, with %d",
			from,
			cmp.Or(board.Title, words.Verbatim(m.About)),
			m.Points,
		)
	case Podium:
		_, contest, _ := strings.Cut(m.About, ":")
		l.Text = words.Format("You came %s in the contest %s", words.Ordinal(m.Points), contest)
		l.Board = cabinet.BoardName(m.About)
	case Recovered:
		l.Text = "An operator has handed out a code for your account. If you did not ask for it, tell them"
	case LevelWon:
		l.Text = words.Format("%s is the first to win your level %s", from, m.About)
		l.Code, l.Board = m.About, cabinet.MadeBoards.Named(m.About)
	case LevelLiked:
		l.Text = words.Plural(m.Points, "%d player likes your level %s", "%d players like your level %s",
			m.Points, m.About)
		l.Code = m.About
	case LevelFeatured:
		l.Text, l.Code = words.Format("Your level %s is featured", m.About), m.About
	case LevelBarred:
		l.Text, l.Code = words.Format("An operator has unpublished your level %s", m.About), m.About
	case SlowChallenge, SlowDeclined, YourTurn, SlowResult:
		l.Text, l.Code = wordSlow(m, from), m.About
	case Match:
		l.Text, l.Code = words.Format("%s invites you to a %s match", from, m.Title), m.About
	}
	return l
}

// Inbox lists the player's letters, newest first. Those of a banned player are left out.
func (cl Client) Inbox() []Letter {
	s, inbox := cl.service, []Letter{}
	var rows []storage.Row[Message]
	s.view(func(r storage.Reader) { rows = letters.Of(r, cl.self()) })
	for _, row := range newestFirst(rows) {
		if from := s.store.PublicName(row.Other); from != "" || row.Other == 0 {
			inbox = append(inbox, s.word(row, cabinet.Label(from, s.store.IsBot(row.Other))))
		}
	}
	return inbox
}

// MarkRead marks the letters that the player has been shown.
func (cl Client) MarkRead(shown ...Letter) error {
	if !slices.ContainsFunc(shown, func(l Letter) bool { return !l.Read }) {
		return nil
	}
	return cl.Act(func(tx *storage.Tx, _ storage.AccountID) error {
		for _, l := range shown {
			if m, ok := letters.Get(tx, l.key); ok && m.At.Equal(l.sent) {
				m.Read = true
				letters.Put(tx, l.key, m)
			}
		}
		return nil
	})
}

// Invite asks a player into a room.
func (cl Client) Invite(name string, game *cabinet.Cabinet, room string) error {
	other, err := cl.Peer(name)
	if err != nil {
		return err
	}
	return cl.Act(func(tx *storage.Tx, self storage.AccountID) error {
		if !cl.service.Deliver(tx, self, other.ID, Message{Kind: Match, Title: game.Match.Title, About: room}) {
			return ErrUnwelcome
		}
		return nil
	})
}
