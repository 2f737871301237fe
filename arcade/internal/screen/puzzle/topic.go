package puzzle

import (
	puzzles "gemfall/arcade/internal/cabinet/puzzle"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// topic is how the screens present a puzzle's set.
type topic struct {
	name, idea words.Text
	color      term.Color
}

// None is red, which marks a position that is lost, or gold, which is the cursor's.
var setColors = [...]term.Color{0x87d7ff, 0x87d787, 0xd7afff, 0x5fd7d7, 0xffd7af, 0xd7d787, 0xafafd7, 0xffafd7}

var dailyTopic = topic{"Daily puzzle", "The same puzzle for everyone, and a hard one.", 0xd7d7af}

// tip says how to make a kind of move, in each way of playing.
type tip struct{ keys, touch, spoken words.Text }

func (t tip) in(look term.Look) words.Text {
	if look.Spoken {
		return t.spoken
	}
	return look.Either(t.keys, t.touch)
}

// tips take the place of the idea in the puzzles where such a move is first needed.
var tips = map[int]tip{
	1: {
		"Clear the board. Swap the gem under the cursor with W, A, S or D.",
		"Clear the board. Drag a gem onto its neighbour to make a line.",
		"Clear the board by making lines of three. Type moves to hear the swaps, and then type one.",
	},
	46: {
		"Press Space twice on the striped gem to fire it.",
		"Tap the striped gem twice to fire it.",
		"Type fire and the cell of the striped gem.",
	},
}

func topicOf(b *puzzles.Book, id int) topic {
	_, set, ok := b.Find(id)
	if !ok {
		return dailyTopic
	}
	return topic{words.Lookup(b.Sets[set].Name), words.Lookup(b.Sets[set].Idea), setColors[set%len(setColors)]}
}
