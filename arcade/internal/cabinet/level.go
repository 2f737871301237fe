package cabinet

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"gemfall/storage"
)

// Level says which content a game is played on.
type Level = storage.Level

// EditionOf sums up the parts of a level, for [Level.Edition].
func EditionOf(parts ...any) string {
	text, _ := json.Marshal(parts) // a level is made of what a record can hold
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:6])
}
