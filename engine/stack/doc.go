// Package stack is the layered triple-tile game: take uncovered tiles into a
// tray of seven, where three of a kind vanish, until the pile is gone.
//
// Every deal can be won without props, because faces are laid along a winning
// order. The package also holds the built-in maps, the reader for map files and
// the bots. It knows nothing of screens, accounts or the file system.
package stack
