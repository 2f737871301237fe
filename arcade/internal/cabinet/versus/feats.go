package versus

import "gemfall/arcade/internal/cabinet"

var badges = []cabinet.Feat{
	{ID: "versus.win", Name: "First Stone", Does: "Win a Versus match", Need: 1, Total: cabinet.Wins},
	{
		ID: "versus.knockout", Name: "Six Feet Under", Does: "Win at Versus by burying everyone else",
		Need: 1, Total: knockouts,
	},
	{ID: "versus.attack", Name: "Rockslide", Does: "Send 16 stones with one move", Need: 16, Best: biggestAttack},
	{ID: "versus.block", Name: "Stonewall", Does: "Cancel 30 stones in one match", Need: 30, Best: stonesBlocked},
	{
		ID: "versus.comeback", Name: "Dug Out", Does: "Win after having 20 stones on your board",
		Need: 1, Total: comebacks,
	},
	{
		ID: "versus.crowd", Name: "King of the Heap", Does: "Win a Versus match of four that nobody leaves",
		Need: 1, Total: crowdWins,
	},
	{
		ID: "versus.halfway", Name: "Shell Cracker", Does: "Beat the bot Pincer, halfway up the Versus ladder",
		Need: 7, Best: cabinet.Rung,
	},
	{
		ID: "versus.ladder", Name: "Mountain Mover", Does: "Beat the bot Basalt, top of the Versus ladder",
		Need: len(rungs), Best: cabinet.Rung,
	},
	{ID: "versus.quarry", Name: "Quarry Master", Does: "Send 5,000 stones in all", Need: 5000, Total: stonesSent},
}

// Every task can be done against the first bot of the ladder.
var tasks = []cabinet.Feat{
	{ID: "versus.task.win", Name: "Come Out on Top", Does: "Win a Versus match", Need: 1, Total: cabinet.Wins},
	{ID: "versus.task.send", Name: "Special Delivery", Does: "Send 60 stones in Versus", Need: 60, Total: stonesSent},
	{ID: "versus.task.block", Name: "Not Today", Does: "Cancel 10 stones in Versus", Need: 10, Total: stonesBlocked},
	{ID: "versus.task.dig", Name: "Spadework", Does: "Break 25 stones in Versus", Need: 25, Total: stonesBroken},
	{
		ID: "versus.task.chain", Name: "Rolling Stones", Does: "Make a chain of four in Versus",
		Need: 4, Best: longestChain,
	},
}
