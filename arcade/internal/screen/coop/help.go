package coop

import (
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
)

var help = words.Join("", rulesHelp, "# Keys\n", gems.KeyHelp, keyHelp, touchHelp)

const rulesHelp = `# Co-op
Two or three players share a level of the campaign. You take turns from one pool of moves, and win or lose together. A timed level is counted in moves here.
While you wait, swap two gems as usual. That costs nothing, and points the move out to the player whose turn it is. A bot plays the move that you point at.
# Gifts
A special bears the letter of the player who made it. On anyone else's turn it is a gift, and goes off bigger. So make specials, and leave yours to your friends.
stripe	Clears three rows or columns
bomb	Clears five by five
rainbow	Takes a second colour
seeker	Sends three seekers
# Teams
The host picks any level that they have reached, alone or in Co-op. Each team has its own stars and its own row on the leaderboards.
A turn passes on after a minute, and that costs no move. If you leave, a bot takes your seat.
`

const keyHelp = `g	Play the move that a friend points at
t	Ask for a hint, on your turn
`

const touchHelp = `# Touch
Drag a gem onto its neighbour, or tap one and then the other. Tap a special twice to fire it. While you wait, the same points the move out.
`
