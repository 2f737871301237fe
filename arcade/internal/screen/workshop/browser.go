package workshop

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	game "gemfall/arcade/internal/cabinet/workshop"
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	making "gemfall/engine/workshop"
)

// shelf is one of the browser's lists.
type shelf struct {
	title words.Text
	query workshop.Query
	// empty says what would put something on it.
	empty words.Text
}

var shelves = [...]shelf{
	{"New", workshop.Query{Order: workshop.Newest}, "Yours could be the first."},
	{"Liked", workshop.Query{Order: workshop.Liked}, "Yours could be the first."},
	{"Hard", workshop.Query{Order: workshop.Hardest}, "Yours could be the first."},
	{"Featured", workshop.Query{Order: workshop.Featured}, "The levels that an operator picks come here."},
	{"Following", workshop.Query{Following: true}, "The levels of players whom you follow come here."},
	{title: "Yours", empty: "Draw a board, win it once, and publish it."},
}

const (
	ownShelf = len(shelves) - 1
	// pageSize is how many levels are read at once.
	pageSize = 36
	// leap is how far PgUp and PgDn go, and how many levels a reader hears at once.
	leap = 9
)

// card is a level in a list: a published one, one of the player's own, or both.
type card struct {
	level *workshop.Level
	draft *workshop.Draft
}

func (c card) code() string {
	if c.draft != nil {
		return c.draft.Code
	}
	return c.level.Code
}

func (c card) outline() cabinet.Outline {
	if c.draft != nil {
		return c.draft.Outline
	}
	return c.level.Outline
}

// browser is the Workshop's first screen: shelves of levels, each with its picture.
type browser struct {
	pages  *Pages
	shelf  int
	cards  []card
	cursor int
	// pinned is the code that the player came with, which stands first. wanted is where the cursor is to go.
	pinned, wanted string
	// offset is where the page that is shown starts, and more says that another follows.
	offset int
	more   bool
	// objective is that of the level under the cursor.
	objective words.Text
	// asks has the next Enter list what can be done with a level, for a player who cannot type letters.
	asks bool
}

// load keeps the cursor on its level, wherever that has moved to.
func (b *browser) load() {
	if b.wanted == "" && len(b.cards) > 0 && (b.shelf != ownShelf || b.cursor > 0) { // a new draft comes first
		b.wanted = b.cards[b.cursor].code()
	}
	var err error
	if b.shelf == ownShelf {
		b.cards, err = b.ownCards()
	} else {
		b.cards, err = b.publishedCards()
	}
	b.pages.Failed(err)
	if i := slices.IndexFunc(b.cards, func(c card) bool { return c.code() == b.wanted }); i >= 0 {
		b.cursor = i
	}
	b.wanted = ""
	b.moveTo(b.cursor)
}

func (b *browser) ownCards() (cards []card, err error) {
	drafts, err := b.pages.Levels.Own()
	for _, draft := range drafts {
		own := card{draft: &draft}
		if level, err := b.pages.Levels.Level(draft.Code); err == nil {
			own.level = &level
		}
		cards = append(cards, own)
	}
	b.more = false
	return cards, err
}

func (b *browser) publishedCards() (cards []card, err error) {
	query := shelves[b.shelf].query
	query.Offset, query.Limit = b.offset, pageSize+1
	levels, err := b.pages.Levels.Browse(query)
	b.more = len(levels) > pageSize && b.offset+pageSize <= workshop.MaxOffset
	levels = levels[:min(len(levels), pageSize)]
	if pinned, err := b.pages.Levels.Level(b.pinned); err == nil {
		levels = slices.DeleteFunc(levels, func(l workshop.Level) bool { return l.Code == pinned.Code })
		levels = slices.Insert(levels, 0, pinned)
	}
	for i := range levels {
		cards = append(cards, card{level: &levels[i]})
	}
	return cards, err
}

func (b *browser) moveTo(i int) {
	b.cursor = max(min(i, len(b.cards)-1), 0)
	if len(b.cards) == 0 {
		return
	}
	c := b.cards[b.cursor]
	level := game.Decode(c.content())
	goals, fault := making.Check(level)
	b.objective = objective(level, goals)
	if fault != nil {
		b.objective = words.Sentence(words.Of(fault))
	}
}

func (c card) content() []byte {
	if c.draft != nil {
		return c.draft.Content
	}
	return c.level.Content
}

// move goes on to the next page, or back to the one before, past either end.
func (b *browser) move(by int) {
	switch to := b.cursor + by; {
	case to >= len(b.cards) && b.more:
		b.open(b.shelf, b.offset+pageSize)
	case to < 0 && b.offset > 0:
		b.open(b.shelf, b.offset-pageSize)
		b.moveTo(pageSize + to)
	case to >= 0:
		b.moveTo(to)
	}
}

func (b *browser) open(shelf, offset int) {
	b.shelf, b.offset, b.cards, b.cursor, b.pinned = shelf, offset, nil, 0, ""
	b.load()
}

func (b *browser) Update(msg tea.Msg) tea.Cmd {
	key := tui.Pressed(msg)
	dx, dy := tui.Direction(msg)
	switch {
	case msg == tui.Shown{}, msg == tui.Changed{} && b.pages.OnTop(b):
		b.load()
	case key == "tab":
		b.open(tui.Cycle(b.shelf, 1, len(shelves)), 0)
	case key == "shift+tab":
		b.open(tui.Cycle(b.shelf, -1, len(shelves)), 0)
	case key == "pgdown":
		b.move(leap)
	case key == "pgup":
		b.move(-leap)
	case key == "up" && b.offset == 0 && b.cursor < cardsAcross(b.pages.Area().W):
		return b.pages.KeyMenu(tui.Item{Label: "More, for another level", Do: func() tea.Cmd {
			b.asks = true
			return nil
		}})
	case dx != 0 || dy != 0:
		b.move(dx + dy*cardsAcross(b.pages.Area().W))
	case tui.Chosen(msg):
		return b.actions()[0].Do()
	case key != "":
		for _, action := range b.actions() {
			if action.Key == key {
				return action.Do()
			}
		}
	}
	return nil
}

func (b *browser) Chrome() tui.Chrome {
	look := b.pages.Look()
	if look.Spoken { // the page lists its own choices
		return b.pages.chrome("Workshop")
	}
	var keys []tui.Key
	for _, action := range b.actions() {
		keys = append(keys, tui.Key{Name: action.Key, Does: action.Label})
	}
	if look.HasKeys() {
		keys = slices.Insert(keys, 1, tui.Key{Name: "tab", Does: "list"})
	}
	return b.pages.chrome("Workshop", keys...)
}
