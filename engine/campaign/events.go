package campaign

// hinted has screens look again, for the view has a new hint.
type hinted struct{}

// Boosted follows the move that raised the Blitz multiplier.
type Boosted struct{ Multiplier int }

// TimeBonus turns the seconds left after a win into points.
type TimeBonus struct{ Seconds, Points int }

// Finale opens the blasts that close a game: those for the moves left after a
// win, or in Blitz for the specials left on the board. All later events belong
// to it, and a screen may skip them.
type Finale struct {
	// Moves is how many were left, and Points the bonus for them, blasts aside.
	Moves, Points int
}

// MovesChanged is a [Round] gaining moves, or losing them.
type MovesChanged struct{ By int }

// BossHurt follows an action that took health off the boss.
type BossHurt struct{ Damage, Health int }

// BossBlocked follows an action that would have hurt the boss, but for its guard.
type BossBlocked struct{}

// BossActed is the boss doing what it threatened. The board's events for that come next.
type BossActed struct{ Threat Threat }
