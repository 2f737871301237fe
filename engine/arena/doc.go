// Package arena is the rules of Bubble Arena, a real-time game for two to four
// players who drop bubbles that burst into crosses of water, with its maps and
// built-in bots. Its config is a [Map] and its view a [View].
//
// A move takes effect the moment it arrives, so that no key waits for a tick.
// Whatever decides the game (bursts, pick-ups, who is out) happens on the ticks,
// to all players at once, so that no seat is favoured.
//
// An input returns one event if it changed what viewers see, and none otherwise.
// Unless it is [WentOut], the event says no more than that: the view carries the
// times to animate from.
//
// The package knows nothing of terminals, keys or rooms.
package arena
