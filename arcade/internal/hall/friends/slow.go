package friends

import (
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Slow reports whether letters of a kind are about a slow game.
func (k Kind) Slow() bool {
	return k == SlowChallenge || k == SlowDeclined || k == YourTurn || k == SlowResult
}

// wordSlow takes a result's Points as above, at or below zero for a win, a draw or a loss.
func wordSlow(m Message, from string) words.Text {
	switch {
	case m.Kind == SlowChallenge:
		return words.Format("%s challenges you to a %s", from, m.Title)
	case m.Kind == YourTurn:
		return words.Format("It is your turn against %s in a %s", from, m.Title)
	case m.Kind == SlowDeclined && from == "":
		return words.Format("Your %s was called off before it began", m.Title)
	case m.Kind == SlowDeclined:
		return words.Format("%s has declined your %s", from, m.Title)
	case from == "":
		return words.Format("Your rival has left, which ends your %s", m.Title)
	case m.Points > 0:
		return words.Format("You won your %s against %s", m.Title, from)
	case m.Points < 0:
		return words.Format("You lost your %s against %s", m.Title, from)
	}
	return words.Format("Your %s against %s is a draw", m.Title, from)
}

// Retract takes back a player's letters about a slow game, once they are out of date.
func (s *Service) Retract(tx *storage.Tx, to storage.AccountID, code string) {
	for _, row := range letters.Of(tx, to) {
		if row.Value.Kind.Slow() && row.Value.About == code {
			letters.Delete(tx, row.Key)
		}
	}
	tx.After(func() { s.Delivered.Publish(Delivered{who.Player(to)}) })
}
