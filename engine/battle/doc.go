// Package battle holds the rules of Quest and Duel: two fighters take turns on
// one shared board, where attack gems deal damage, element gems fill the rage
// that skills spend, and coins pay.
//
// [Quest] pits a hero in seat 0 against a monster in seat 1, from a [Config]
// that a [Career] draws up. [Duel] opens with both players choosing skills.
// Skills, monsters and chapters are the CSV files in tables/; a set-up copies
// the numbers that it needs, so that rebalancing them breaks no replay.
//
// The package knows nothing of accounts, storage or screens.
package battle
