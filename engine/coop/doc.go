// Package coop is a campaign level for two or three players on one board. They
// take turns from one pool of moves, and win or lose together.
//
// A special that one player made is a gift to the others: it goes off with a
// larger blast on any turn but its maker's.
//
// Beyond the board's own, there are two moves, which cost nothing:
//
//	point swap c4 d4   shows a move to the player whose turn it is
//	cursor c4          shows where a player is looking, and is left out of a live game's record
package coop
