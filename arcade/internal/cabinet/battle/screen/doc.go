// Package screen is the Quest and Duel cabinets: their screens, their art, what
// they tell the hall about set-ups and rewards, and their simulations.
//
// The rules are in gemfall/engine/battle. This package never judges a move,
// and reaches storage only through the hall.
package screen
