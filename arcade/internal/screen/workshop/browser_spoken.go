package workshop

import (
	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	game "gemfall/arcade/internal/cabinet/workshop"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// speak lists a few levels, each of which leads to all that can be done with it, and then the other shelves.
func (b *browser) speak(c term.Canvas) {
	tui.Speak(c, words.Format("List: %s", shelves[b.shelf].title))
	if len(b.cards) == 0 {
		tui.Speak(c, "No levels here yet")
	}
	first := b.cursor / leap * leap
	for _, card := range b.cards[first:min(first+leap, len(b.cards))] {
		tui.Offer(c, card.spoken(), func() tea.Cmd { return b.offerMore(card) })
	}
	tui.DrawMore(c, false, first+leap < len(b.cards) || b.more)
	if len(b.cards) > 0 {
		tui.Offer(c, "Play one that you have not tried", func() tea.Cmd { return b.pages.start(cabinet.AnotherPrefix) })
	}
	for i, shelf := range shelves {
		if i != b.shelf {
			tui.Offer(c, words.Format("List: %s", shelf.title), b.opener(i))
		}
	}
}

func (c card) spoken() words.Text {
	facts := []words.Text{nameOf(c.outline().Name)}
	if c.draft != nil {
		facts = append(facts, stateOf(*c.draft).text)
	}
	if level := c.level; level != nil {
		facts = append(facts, words.Format("by %s", level.Maker), grades[level.Grade].word)
		if level.Likes > 0 {
			facts = append(facts, words.Plural(level.Likes, "%d like", "%d likes"))
		}
		if level.Played {
			facts = append(facts, "played")
		}
	}
	if game.Decode(c.content()).Time > 0 {
		facts = append(facts, "against the clock")
	}
	return words.List(facts...)
}
