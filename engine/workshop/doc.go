// Package workshop makes levels for the campaign's rules: an [Editor] changes one, [Check]
// says what is wrong with it, a [Trial] has bots play it, and [Write] and [Replace] put it
// in a level file. It knows no screen and no player.
package workshop
