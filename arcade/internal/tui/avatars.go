package tui

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
	"gemfall/arcade/internal/tui/sketch"
	"gemfall/arcade/internal/words"
)

// Avatar is the figure that stands for a player. Its picture is 8×6 pixels.
type Avatar struct {
	ID   string
	Name words.Text
	// Badges, or else Tickets, is how many unlock it.
	Badges, Tickets int
	pixels, plain   string
}

// Avatars lists them all, the usual one first.
var Avatars = []Avatar{
	{"", "Gem", 0, 0, ".LLL###. LLkL#k## LL###### #k####k# ##kkkk## .######.", `\(^o^)/`},
	{"cat", "Cat", 2, 0, "L......# LL....## LLL##### LkL###k# ###ww### .######.", "(=^.^=)"},
	{"ghost", "Ghost", 5, 0, "..LL##.. .LL####. LkkL#kk# LL###### ######## #.#..#.#", "{ o o }"},
	{"owl", "Owl", 10, 0, "LL....## wwwLLwww wkw##wkw www##www ###yy### .######.", "(O)v(O)"},
	{"robot", "Robot", 16, 0, "...yy... LLLL#### LwwL#ww# LL###### #kkkkkk# .######.", "[o_|_o]"},
	{"mushroom", "Mushroom", 24, 0, "..LL##.. .Lw###w. LL##w### .wkwwkw. .wwwwww. ..wwww..", " /o o\\ "},
	{"crab", "Crab", 34, 0, "L.L..#.# LLL..### .Lw##w#. .#k##k#. ######## #.#..#.#", "V(..)V"},
	{"monarch", "Monarch", 48, 0, "y.y..y.y yyyyyyyy LLkL#k## LL###### ##kkkk## .######.", "\\WWW/"},
	{"chick", "Chick", 0, 5, "...L#... .LL####. LLkL#k## LL#yy### .######. ..y..y..", "(o>o)"},
	{"frog", "Frog", 0, 15, "wwL..#ww wkLL##kw LLL##### Lkkkkkk# .######. ##.##.##", "@(--)@"},
	{"bunny", "Bunny", 0, 35, ".L....#. .Lw..w#. .LL####. LLkL#k## LL#ww### .######.", "(\\_/)"},
	{"alien", "Alien", 0, 70, "y......y .L....#. LLLL#### LkkL#kk# .L#####. ..####..", "<(00)>"},
	{"knight", "Knight", 0, 130, "...yyy.. .LLL###. LLLL#### LkkkkkkL LL#k#k## .######.", "[=T=]"},
	{"dragon", "Dragon", 0, 250, "y.L..#.y yLLL###y LykL#ky# LL###### .#w##w#. ..yyyy..", "~<VV>~"},
}

// Dozing stands for a player who is not ready, and Vacant for a seat that has none.
var (
	Dozing = Avatar{ID: "dozing", pixels: ".LLL###. LLLL#### Lkk##kk# ######## ######## .######.", plain: "(-_-)"}
	Vacant = Avatar{ID: "vacant", pixels: ".######. ######## ######## ######## ######## .######.", plain: "(   )"}
)

// AvatarOf finds an avatar by its id, or returns the usual one.
func AvatarOf(id string) Avatar {
	return Avatars[max(slices.IndexFunc(Avatars, func(a Avatar) bool { return a.ID == id }), 0)]
}

// Draw centres the avatar in c, in a colour.
func (a Avatar) Draw(c term.Canvas, color term.Color) {
	if c.Look().Images() {
		Poster{Pictures: []term.Picture{avatarPicture{a.ID, color}}}.Draw(c, color)
		return
	}
	palette := term.Palette{'L': color.Mix(term.White, 40), '#': color, 'k': Night, 'w': term.White, 'y': Gold}
	Poster{Pixels: strings.Fields(a.pixels), Palette: palette, ASCII: []string{"", a.plain}}.Draw(c, color)
}

//go:embed avatars.txt
var avatarText string

var avatarDrawings = sketch.Read(avatarText)

type avatarPicture struct {
	id    string
	color term.Color
}

func (p avatarPicture) Drawing() vector.Drawing {
	return avatarDrawings.Drawing(cmp.Or(p.id, "gem"), p.color)
}
