// Package puzzle is match-3 without luck: no gems drop in, and the board must
// be cleared in a few moves. It knows no players, unlocks or screens.
//
// [Sets] returns the puzzles that ship and [Daily] makes one for a date. Both
// come from a generator that builds a board backwards from its solution.
// [Prove] plays out every order of moves, which gives a solution and a grade;
// a game keeps what that search found, so it can always say whether its
// position can still be won.
package puzzle
