// Package gems draws a match-3 board, animates its events and turns keys and
// clicks into moves. Every match-3 cabinet shows its boards with it.
//
// It knows no goals, seats, rooms or sessions: a [Board] is given a grid and
// events, and hands back move strings. Show, Handle and Tick change it, and
// Draw only reads. A [Still] is a board with no state at all, and a [Theme]
// gives the figures for a cabinet's help. The pieces come from package art. A stage
// draws them as cells, and a table places them as sprites where there are images.
package gems
