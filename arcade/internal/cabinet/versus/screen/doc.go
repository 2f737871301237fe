// Package screen is the Versus cabinet: its screen, the options that a room's
// host has, and its simulation. It decides nothing about a match, which is for
// the rules, and knows nothing of lobbies or ratings.
package screen
