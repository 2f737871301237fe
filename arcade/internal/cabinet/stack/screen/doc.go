// Package screen is the Stack cabinet: its screens, and the hooks that tell the
// hall about its levels and boards. It knows nothing of storage or connections,
// and leaves every rule to the engine.
package screen
