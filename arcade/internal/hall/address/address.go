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
	// Web is where browsers play, without a final slash, if that is known.
	Web string
	// WebGuessed and HostGuessed mark what the operator has not said.
	WebGuessed, HostGuessed bool
	// linkFirst is for a player who is in a browser, as their friends probably are.
	linkFirst bool
}

// SeenFrom returns the address for a browser that reached the arcade at a site, which beats any guess.
func (a Address) SeenFrom(site *url.URL) Address {
	a.linkFirst = true
	if a.WebGuessed {
		a.Web = site.String()
	}
	if a.HostGuessed {
		a.Host = site.Hostname()
	}
	return a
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
	if a.Web == "" {
		return ""
	}
	return a.Web + Path(screen)
}

// Path is a screen's on the web.
func Path(screen string) string {
	word, argument, _ := strings.Cut(strings.TrimSuffix(screen, " --watch"), " ")
	switch {
	case word == "":
		return "/play"
	case word == "workshop" && argument != "": // a level has a page, which leads on to the game
		return "/level/" + url.PathEscape(argument)
	case slices.Contains(LinkedScreens, word) && argument != "":
		return "/" + word + "/" + url.PathEscape(argument)
	case argument != "":
		return "/play?screen=" + url.QueryEscape(word) + "&level=" + url.QueryEscape(argument)
	}
	return "/play?screen=" + url.QueryEscape(word)
}

// LinkWith returns the link that joins a browser to an account. The code stands where no server's log sees it.
func (a Address) LinkWith(code string) string {
	if a.Web == "" {
		return ""
	}
	return a.Web + "/play#link=" + code
}

// Ways lists the command for a screen, and its link if there is one.
func (a Address) Ways(screen string) []string {
	switch command, link := a.Command(screen), a.Link(screen); {
	case link == "":
		return []string{command}
	case a.linkFirst:
		return []string{link, command}
	default:
		return []string{command, link}
	}
}
