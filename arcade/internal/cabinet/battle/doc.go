// Package battle is the place of Quest and Duel in the arcade: stages and their
// rewards, the ladder, badges, tasks and simulations.
//
// The rules are in gemfall/engine/battle. This package knows no screen.
package battle
