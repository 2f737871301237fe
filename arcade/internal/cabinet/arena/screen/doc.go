// Package screen is the Bubble Arena cabinet: its screens, its entry in the hall
// and its simulation. It decides nothing about a game, which is the business of
// gemfall/engine/arena, and knows nothing of connections or storage.
package screen
