// Package zen is match-3 with no clock, no goal and no losing. It knows no
// players or screens.
//
// The game has no end, but a record must. So it is played in stretches: each is
// a short game that starts from a [Journey] and whose last view holds the next
// one. What has to be kept is one journey and one stretch, however long it has
// gone on.
package zen
