// Package versus is the rules of Versus: two to four players match gems at the
// same time, each on a board of their own, and bury each other in stones. It
// knows nothing of rooms, ratings or screens.
//
// The moves are those of package match3, such as "swap c4 d4" and "fire c4",
// and [Hint].
package versus
