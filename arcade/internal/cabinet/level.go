package cabinet

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
)

// Level says which content a game is played on. Progress stays with the pack
// and the id, wherever the level moves to. Ranked scores stay with the edition.
type Level struct {
	Pack string `json:"pack"`
	ID   string `json:"id"`
	// Edition sums up all that decides how the level plays and is scored.
	Edition string `json:"edition,omitempty"`
}

// EditionOf sums up the parts of a level, for [Level.Edition].
func EditionOf(parts ...any) string {
	text, _ := json.Marshal(parts) // a level is made of what a record can hold
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:6])
}
