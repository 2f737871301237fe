package arena

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/engine/arena"
)

// figures shows each piece as an 80×24 window draws it.
func figures(look term.Look) []tui.Figure {
	art, _ := largestArt(look, arena.Size, 80-narrowestCol, 22)
	if look.Images() {
		art, _ = largestArt(look, 1, 4, 2)
	}
	w, h := art.span(1)
	colors := skinFor(look, &places[0])
	show := func(name, means words.Text, cells ...picture) tui.Figure {
		return tui.Figure{Name: name, Means: means, W: len(cells)*(w+1) - 1, H: h, Draw: func(c term.Canvas) {
			for i, cell := range cells {
				art.draw(tui.Columns(c, i*(w+1), w), cell, colors)
			}
		}}
	}
	player := func(seat, viewer engine.Seat) picture {
		return sample(floorDark, nothing, figureOf(seat, viewer, arena.Cell{}))
	}
	bubble := func(ground, body ink) picture { return sample(ground, nothing, actor{piece: bigBubble, body: body}) }
	return []tui.Figure{
		show("You", "The white one, of any kind", player(0, 0), player(1, 1)),
		show("Rivals", "Cat and frog", player(0, 1), player(1, 0)),
		show("More rivals", "Chick and octopus", player(2, 0), player(3, 0)),
		show("Bubble", "Changes colour just before it bursts", bubble(threatened, bubbleInk), bubble(doomed, hotInk)),
		show("About to flood", "Soon, and any moment now", sample(threatened, floodMark), sample(doomed, urgentMark)),
		show("Water", "Puts you out", sample(waterInk, wave)),
		show("Crate", "Water breaks it; it may hide an item", sample(floorDark, crate)),
		show("Wall", "Stops water", sample(floorDark, solid)),
		show("Falling wall", "This cell is about to be walled up", sample(floorDark, wallMark)),
		show("Shoes", "Faster steps", sample(floorDark, shoes)),
		show("Spare bubble", "One more bubble at a time", sample(floorDark, extraBubble)),
		show("Potion", "Longer reach", sample(floorDark, potion)),
	}
}

var help = words.Join("\n",
	"Be the last one dry to take the round. The first to two rounds wins, or the leader after five.",
	"# Keys",
	"arrows, hjkl\tMove one step; so does wasd",
	"shift+arrow\tRun until a wall or the next key",
	"z\tRun on the way you last went",
	"space, enter\tDrop a bubble",
	"click\tWalk there; on yourself, drop a bubble",
	"# Touch",
	"stick\tLean it to walk, or flick it for one step",
	"tap\tWalk there; on yourself, drop a bubble",
	"# Bubbles",
	"A bubble blocks the way once you have stepped off it. After two seconds it bursts into a cross of water,"+
		" which breaks the first crate in each direction, sets off other bubbles, washes away items and puts out "+
		"anyone it touches: you too.",
	"Whoever goes out leaves one last bubble behind, and can pick a winner, just for fun.",
	"# The walls",
	"After two minutes they close in. If the last players go out together, the round is a draw.",
)
