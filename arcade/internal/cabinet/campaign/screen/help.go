package screen

import "gemfall/arcade/internal/tui/gems"

const campaignHelp = `# Campaign
Swap two neighbours to line up three or more gems of a kind. Reach every goal before the time or the moves run out, and the next level opens. The clock waits for your first move. What is left over becomes points, and points become stars.
`

const dailyHelp = `# Daily
Everybody starts on the same board and has 30 moves to score with. Each day of the week has its own twist, and most pay a bounty on top of the usual points.
If you came with an SSH key, your first attempt of the day is ranked: it counts from the moment it starts, even if you give it up, and closes at midnight UTC. Play on consecutive days for a streak. Practice, past days and guests' games are not ranked.
`

const blitzHelp = `# Blitz
Score all you can in 60 seconds, with no pause. Every fourth move in a run raises the multiplier, up to ×5; three seconds without a move end the run. Specials left on the board fire at the end.
`

const boardHelp = `# Playing
` + gems.KeyHelp + `t	Hint, once in 10 seconds
x	Shuffle the gems, once a game
# Specials
stripe	From four in a line. Clears its row or column
bomb	From an L, a T or a cross. Clears 3×3
rainbow	From five in a line. Swap it with a gem to clear all of that kind
two together	Swap two specials for a far bigger blast
# In the way
crate	Match beside it, once for each layer
ice	Clear a gem on it, once for each layer
chain	Holds a gem until that is matched
moss	Match beside it. It spreads after each move that clears none
relic	A crown. Bring it to the bottom
# Points
line	100 for three, and 100 for each gem more
blast	50 a gem
chain of falls	The second step counts double, the third triple, and so on
left over	200 a second, or 1,000 a move`
