// Package arena draws Bubble Arena and turns keys into its moves. A view
// becomes a picture of pieces, which an art draws as images, in pixels or in characters.
//
// It decides nothing about a game, and knows nothing of connections or storage.
package arena
