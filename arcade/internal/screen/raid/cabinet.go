// Package raid draws the week's raid: its page, and the bar that everyone shares.
// The board and the boss of a try are drawn by package campaign.
package raid

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/cabinet/raid"
	boards "gemfall/arcade/internal/screen/campaign"
	"gemfall/arcade/internal/screen/review"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/tui/sketch"
	"gemfall/arcade/internal/words"
)

const tint term.Color = 0xff5f5f

// Cabinets returns the raid.
func Cabinets() []*tui.Cabinet {
	return []*tui.Cabinet{{
		Cabinet:   raid.Cabinet(),
		Tagline:   "The whole arcade fights one boss all week. You have three tries a day.",
		Color:     tint,
		Poster:    poster,
		Summary:   summary,
		Details:   details,
		ScoreName: "Damage",
		Help:      words.Join("", help, "# Keys\n", gems.KeyHelp, "t\tHint\n", "# Touch\n", gems.TouchHelp, boardHelp),
		Spoken:    true,
		Figures:   boards.Figures,
		Open:      func(s *tui.Session) tui.Screen { return &page{session: s} },
		NewScene:  newScene,
		NewReview: review.New,
		Highlight: campaign.Highlight,
	}}
}

func summary(progress cabinet.Progress) words.Text {
	switch fight, ok := progress.Raid(progress.Now); {
	case !ok:
		return ""
	case fight.Fallen():
		return "Beaten!"
	default:
		return words.Format("%d%% left", fight.PercentLeft())
	}
}

func details(progress cabinet.Progress) []words.Text {
	trophies := raid.Trophies(progress)
	if len(trophies) == 0 {
		return nil
	}
	return []words.Text{
		words.Plural(len(trophies), "%d trophy", "%d trophies"),
		words.Format("Latest: %s", words.Lookup(trophies[len(trophies)-1].Boss.Name)),
	}
}

var emblems = sketch.Read(`
= boss
pair use w horn 18 22 1.05
body * half M50 18 C22 18 12 36 14 56 Q16 94 50 95
pair use y glare 34 45 1.3
use k maw 50 73 1.1

= raider
body * oval 50 50 22 22
pair use k bead 42 48 0.8
limb:3 l M78 56 L86 18
limb:3 y M72 48 L87 51

= band
use g raider 46 30 0.8
use b raider 22 74 0.8
use p raider 68 76 0.8
`)

var poster = tui.Poster{
	Pictures: []term.Picture{
		term.NewPicture(emblems.Drawing("band", tint)),
		term.NewPicture(emblems.Drawing("boss", tint)),
	},
	Palette: term.Palette{
		'W': 0xeeeeee, 'r': 0xd70000, 'R': 0x870000, 'y': 0xffd700, 'k': 0x121212,
		'b': 0x5fafff, 'g': 0x5fd75f, 'p': 0xd787ff,
	},
	Pixels: []string{
		"..W..........W..",
		"..WWrrrrrrrrWW..",
		"...rykrrrrkyr...",
		"...rrrrrrrrrr...",
		"...RrWkkkkWrR...",
		"....RRRRRRRR....",
		".b...g....y...p.",
		"bbb.ggg..yyy.ppp",
	},
	ASCII: []string{`  \.------./  `, `  | \    / |  `, `   \ vvvv /   `, ` o   o  o   o `},
}

const help = `# The week's raid
The whole arcade fights one boss, from Monday to Monday at 00:00 UTC. You have three tries a day, of 20 moves each, and their damage comes off the health that everyone shares.
Only its weaknesses hurt it: points count for nothing. The panel shows them, and what the boss will do next. At each mark on the bar it changes its ways.
A try is spent as it starts. If you give it up, its damage so far counts. One that you save for later ends with the week. A try can deal at most 3,000.
If the boss falls, everyone who hurt it wins its trophy, which is only for show. Its health follows the last weeks' play, and grows if a crowd comes on the first day.
Practice does no real damage, and nor do guests.
`

const boardHelp = `# Making specials
stripe	Four in a line
bomb	An L, a T or a cross
rainbow	Five in a line
seeker	A 2×2 square; it flies to what hurts the boss
two together	Swap two specials for a far bigger blast`
