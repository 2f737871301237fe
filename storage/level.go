package storage

import "strings"

// Level says which content a game is played on. Progress stays with the pack
// and the id, wherever the level moves to. Ranked scores stay with the edition.
type Level struct {
	Pack string `json:"pack"`
	ID   string `json:"id"`
	// Edition sums up all that decides how the level plays and is scored.
	Edition string `json:"edition,omitempty"`
}

const progressPrefix = "progress/"

// Name is the level's in any edition.
func (l Level) Name() string { return l.Pack + "/" + l.ID }

// ProgressKey is where [Account.Scores] has the best of any edition. That entry is on no board.
func (l Level) ProgressKey() string { return progressPrefix + l.Name() }

// ProgressOn returns the entry at [Level.ProgressKey]. A map of levels asks for hundreds, so it makes no garbage.
func (a *Account) ProgressOn(l Level) (Entry, bool) {
	key := append(make([]byte, 0, 64), progressPrefix...)
	key = append(append(append(key, l.Pack...), '/'), l.ID...)
	entry, ok := a.Scores[string(key)]
	return entry, ok
}

// BoardKey is where [Account.Scores] has the best of this edition.
func (l Level) BoardKey() string { return "edition/" + l.Name() + "/" + l.Edition }

// Owns reports whether a key of [Account.Scores] is the level's, in any edition.
func (l Level) Owns(key string) bool {
	edition, ok := strings.CutPrefix(key, Level{Pack: l.Pack, ID: l.ID}.BoardKey())
	return ok && !strings.Contains(edition, "/") || key == l.ProgressKey()
}

func isRanked(key string) bool {
	board, _ := SplitKey(key)
	return !strings.HasPrefix(board, progressPrefix)
}
