// Package address writes the commands and links that lead into the arcade.
package address

import (
	"net/url"
	"slices"
	"strings"
)

// Address is where players connect.
type Address struct {
	Host, Port string
	// Web is where browsers play, without a final slash, if the operator has said.
	Web string
}

// Command returns the line that connects and, if one is given, opens a screen.
// An arcade without an address is played where it runs.
func (a Address) Command(screen string) string {
	line := a.Host
	if a.Port != "22" {
		line += " -p " + a.Port
	}
	switch {
	case a == Address{}:
		return strings.TrimSpace("gemfall play " + screen)
	case screen == "":
		return "ssh " + line
	}
	return "ssh -t " + line + " " + screen
}

// LinkedScreens are those with a path of their own on the web, as in /join/CODE.
var LinkedScreens = []string{"join", "race", "slow", "watch", "replay", "workshop"}

// Link returns the web address of a screen, or "" if the arcade has none.
func (a Address) Link(screen string) string {
	word, argument, _ := strings.Cut(strings.TrimSuffix(screen, " --watch"), " ")
	switch {
	case a.Web == "":
		return ""
	case word == "":
		return a.Web + "/play"
	case word == "workshop" && argument != "": // a level has a page, which leads on to the game
		return a.Web + "/level/" + url.PathEscape(argument)
	case slices.Contains(LinkedScreens, word) && argument != "":
		return a.Web + "/" + word + "/" + url.PathEscape(argument)
	}
	return a.Web + "/play?screen=" + word
}

// Ways lists the command for a screen, and its link if there is one.
func (a Address) Ways(screen string) []string {
	return slices.DeleteFunc([]string{a.Command(screen), a.Link(screen)}, func(way string) bool { return way == "" })
}
