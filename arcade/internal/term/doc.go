// Package term is a remote terminal: a canvas of cells and sprites to draw on, a painter
// that sends only what changed, and a bounded decoder for what is typed.
//
// Screens draw in full colour and Unicode, and the painter reduces both to what
// the player's terminal shows. The package knows no game, account or network.
package term
