// Package engine is the contract that every Gemfall game keeps, with the
// replay record and the seeded generator that make a game repeatable.
//
// A game is a pure function of its [Setup] and its inputs. People, bots and
// replays all move through [Game.Apply], and time is one more input, so rules
// use no I/O, clock, goroutine, float, global randomness or map order.
//
// The package knows nothing of the arcade: no accounts, screens or storage.
package engine
