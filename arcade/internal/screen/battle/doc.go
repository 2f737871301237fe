// Package battle is the face of Quest and Duel: the battle, the draft, the map,
// the shop and their art.
//
// It never judges a move and hands out no reward.
package battle
