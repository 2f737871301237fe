// Package workshop has the screens on which players make levels, and find those of others.
package workshop

import (
	"gemfall/arcade/internal/cabinet"
	game "gemfall/arcade/internal/cabinet/workshop"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

const tint term.Color = 0x5fd7d7

// Cabinet returns the Workshop, whose games look like those of the campaign that is given.
// Its first screen is [Pages.Browse].
func Cabinet(campaign *tui.Cabinet) *tui.Cabinet {
	return &tui.Cabinet{
		Cabinet:   game.Cabinet(),
		Tagline:   "Make a level, prove it and share it. Play what others have made.",
		Color:     tint,
		Poster:    poster,
		Summary:   func(cabinet.Progress) words.Text { return "Make a level" },
		Help:      help,
		Spoken:    true,
		Figures:   campaign.Figures,
		NewScene:  campaign.NewScene,
		NewReview: campaign.NewReview,
		Highlight: campaign.Highlight,
	}
}

const help = `# Workshop
Draw a level, win it once to prove that it can be done, and publish it. It gets a code for your friends, a grade from the bots and a board of its own. These levels earn no stars, badges or tasks.
# Keys
space	Paint the cell, or take the same piece off again
shift+arrows	Paint while you move; with a mouse, drag
tab	Choose a piece, with the arrows or by typing its name
[ ]	The piece before, and the next
c	The piece's colour, as do 1 to 7
n	Its layers, direction or end
backspace	Wipe the cell
f	Fill all the like cells that touch
i	Pick up the piece under the cursor
m	Mirror each stroke
u	Undo; y redoes
g	Goals, limit, size, colours, name and boss
r	Test the level; esc comes back
o	Let the bots play it, and advise a limit and stars
s	Publish it
up	From the top row, open all these as a menu
# Touch
Tap a piece, and then tap or drag on the board. Tap the piece again for its next colour or variant. The buttons at the foot slide sideways.`
