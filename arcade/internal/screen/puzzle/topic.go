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

// tips take the place of the idea in the puzzles where a key is first needed.
var tips = map[int]words.Text{
	1:  "Clear the board. Swap the gem under the cursor with W, A, S or D.",
	46: "Press Space twice on the striped gem to fire it.",
}

func topicOf(b *puzzles.Book, id int) topic {
	_, set, ok := b.Find(id)
	if !ok {
		return dailyTopic
	}
	return topic{words.Lookup(b.Sets[set].Name), words.Lookup(b.Sets[set].Idea), setColors[set%len(setColors)]}
}
