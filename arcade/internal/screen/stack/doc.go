// Package stack has Stack's list of levels and its scene. It leaves rules to
// the engine, progress to the cabinet, and the look of a pile to package tiles.
package stack
