// Package stack is Stack's place in the arcade: its levels and boards, what a
// game earns, and its checker and simulation. It knows no screen, and leaves
// every rule to the engine.
package stack
