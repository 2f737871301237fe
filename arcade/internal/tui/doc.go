// Package tui is the arcade on a terminal: a stack of screens, the widgets and
// theme that they share, and every screen that is the same for all games.
//
// Each cabinet is a sub-package that hands in a [Cabinet]. This package knows
// no particular game and nothing of SSH or storage; it goes through the hall.
package tui
