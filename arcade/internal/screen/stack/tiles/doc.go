// Package tiles draws Stack's tiles and piles at every size and in every look, in cells or as images.
// It keeps no state, and knows nothing of keys, time or the rest of the screen.
package tiles
