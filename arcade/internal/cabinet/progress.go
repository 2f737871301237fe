package cabinet

import (
	"encoding/json"
	"time"

	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Score is how well someone did.
type Score = storage.Score

// World is the rest of the arcade, as one player's progress is read against it.
type World interface {
	// Find looks a board up by its name.
	Find(name BoardName) (Board, bool)
	// Standing returns an account's row on a board, and how many rows there are.
	Standing(account *storage.Account, board Board, now time.Time) (row Row, total int, ok bool)
	// Leaders returns the first rows of a board among people.
	Leaders(board Board, rows int) []Row
	// Among ranks an account and those whom it follows.
	Among(board Board, account *storage.Account) []Row
	// Followed returns the accounts that one follows.
	Followed(account *storage.Account) []*storage.Account
	// Made finds a level that a player has made, as an account may play it.
	Made(account *storage.Account, name string) (Made, error)
	// Raid returns the raid of a moment's week, of people or of bots, if the arcade holds one.
	Raid(week time.Time, bots bool) (Raid, bool)
	// Secret never changes, and no player knows it.
	Secret() []byte
}

// Progress is one player's standing at one moment. It is cheap to get and never changes.
type Progress struct {
	// Now is in UTC. While a game is settled it is when that game began.
	Now     time.Time
	world   World
	account *storage.Account
	// pinned is the board of the game being settled, as it was when that began.
	pinned Board
	// rankedOnly leaves out the scores that an operator has struck.
	rankedOnly bool
	// pack, if set, gives boards and saves its own names.
	pack *Pack
	// team, if set, is whose scores are meant.
	team Team
}

// NewProgress reads an account, which must not change meanwhile.
func NewProgress(world World, account *storage.Account, now time.Time) Progress {
	return Progress{Now: now.UTC(), world: world, account: account}
}

// Name is the player's.
func (p Progress) Name() string { return p.account.Name }

// Guest reports whether nothing of the player's is stored or ranked.
func (p Progress) Guest() bool { return p.account.ID == 0 }

// Bot reports whether this is a bot's account.
func (p Progress) Bot() bool { return p.account.Bot }

// Label is the player's name as lists show it.
func (p Progress) Label() string { return Label(p.account.Name, p.account.Bot) }

// Settings are a player's preferences.
type Settings = storage.Settings

// Settings returns the player's preferences.
func (p Progress) Settings() Settings { return p.account.Settings }

// Region is the region that the player plays for, or "".
func (p Progress) Region() string { return p.account.Region }

// RecentCabinets names those that the player has played, the latest first.
func (p Progress) RecentCabinets() []string { return p.account.RecentCabinets }

// GamesBegun counts the player's games, endless ones aside.
func (p Progress) GamesBegun() int { return p.account.Played }

// HasBoard reports whether the arcade has a board of that name now.
func (p Progress) HasBoard(name BoardName) bool {
	_, ok := p.world.Find(name)
	return ok
}

func (p Progress) board(name BoardName) Board {
	board := p.find(name)
	board.Team = p.team
	return board
}

// find makes do with the name alone for a board that no cabinet lists, such as a region's.
func (p Progress) find(name BoardName) Board {
	usual := name
	name = p.pack.Board(usual)
	if name == p.pinned.Name {
		return p.pinned
	}
	if name != usual && p.pack.boards[usual].Name != "" {
		return p.pack.boards[usual]
	}
	board, _ := p.world.Find(name)
	board.Name = name
	return board
}

// Best returns the player's score on a board, if they have one. For a level it is their best on any edition.
func (p Progress) Best(name BoardName) (Score, bool) {
	board := p.board(name)
	entry, ok := p.account.ProgressOn(board.Level)
	if board.Level == (Level{}) {
		key, _ := board.Storage(p.Now)
		entry, ok = p.account.Scores[key]
	} else if p.team != "" {
		entry, ok = p.account.Scores[p.team.Key(board.Level.ProgressKey())]
	}
	onlyOpened := board.Level != Level{} && entry.Score == Score{} && entry.Replay == ""
	if onlyOpened || entry.Struck && p.rankedOnly {
		return Score{}, false
	}
	return entry.Score, ok
}

// Ranked returns the score that the player has on a board as others see it, if they have one.
func (p Progress) Ranked(name BoardName) (Score, bool) {
	key, _ := p.board(name).Storage(p.Now)
	if entry, ok := p.account.Scores[key]; ok && !entry.Struck {
		return entry.Score, true
	}
	return Score{}, false
}

// Opened reports whether a level is open whatever comes before it.
func (p Progress) Opened(name BoardName) bool {
	_, reached := p.account.ProgressOn(p.board(name).Level)
	return reached || p.EverythingOpen()
}

// EverythingOpen reports whether no level is locked, as in a preview or a contest.
func (p Progress) EverythingOpen() bool { return p.account.Saves[previewSave] != nil }

// Standing returns the player's own row on a board, or their region's, and how
// many rows there are. Guests have none.
func (p Progress) Standing(board BoardName) (row Row, total int, ok bool) {
	return p.world.Standing(p.account, p.board(board), p.Now)
}

// Leaders returns the first rows of a board among people. It is quick enough to call while drawing.
func (p Progress) Leaders(board BoardName, rows int) []Row {
	return p.world.Leaders(p.board(board), rows)
}

// AmongFriends ranks the player and those whom they follow. It reads the database, so a screen does
// not call it as it draws.
func (p Progress) AmongFriends(board BoardName) []Row {
	return p.world.Among(p.board(board), p.account)
}

// Record returns the first row of a board among people, unless that is a loss.
func (p Progress) Record(board BoardName) (Row, bool) {
	if rows := p.Leaders(board, 1); len(rows) > 0 && !rows[0].Lost {
		return rows[0], true
	}
	return Row{}, false
}

// Following returns the progress of those whom the player follows. It reads
// their accounts, so a screen calls it when it appears, not as it draws.
func (p Progress) Following() (followed []Progress) {
	for _, account := range p.world.Followed(p.account) {
		theirs := Progress{Now: p.Now, world: p.world, account: account, rankedOnly: true, pack: p.pack}
		followed = append(followed, theirs)
	}
	return followed
}

// Load decodes what a cabinet saved under a name, and leaves into alone if
// nothing was. It parses JSON, so a screen calls it when it appears, not as it draws.
func (p Progress) Load(name string, into any) error {
	text, ok := p.account.Saves[p.pack.save(name)]
	if !ok {
		return nil
	}
	if err := json.Unmarshal(text, into); err != nil {
		return words.Errorf("reading saved %s progress: %w", name, err)
	}
	return nil
}
