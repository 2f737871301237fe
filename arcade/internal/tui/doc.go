// Package tui is the Bubble Tea model of one visit: a stack of screens, the
// routes between them, and the theme and widgets that they share.
//
// Only Update changes the model. Drawing reads it and writes to a frame, which
// also holds what can be clicked and when the next frame is due. Whatever waits
// is a command.
//
// The package knows no page, no game and nothing of SSH or storage.
package tui
