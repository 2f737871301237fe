package tui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
)

// Route names a place to go, so that a screen can lead to pages that it does not know.
type Route interface{ route() }

type (
	// Arrival is the start of a visit. Then, if set, is where the player asked to go.
	Arrival struct{ Then Route }
	// ToCabinet opens a cabinet's first screen and, if a level is named, starts that.
	ToCabinet struct{ Name, Level string }
	// ToGame starts a solo level, once the player has said what becomes of their unfinished game.
	ToGame struct{ Cabinet, Level string }
	// ToResume goes on with the unfinished game in a cabinet, without asking.
	ToResume struct{ Cabinet string }
	// ToRoom joins a room.
	ToRoom struct{ Code string }
	// ToSeat goes back to the player's match, or says that it is over.
	ToSeat struct{}
	// ToWatch watches whatever a player is playing.
	ToWatch struct{ Name string }
	// ToRoomForm asks what room to open, suggesting a cabinet if one is given.
	ToRoomForm struct{ Cabinet *Cabinet }
	// ToBoard opens a leaderboard, or the first if the name is empty.
	ToBoard struct {
		Name      cabinet.BoardName
		Following bool
	}
	// ToToday lists all that is new today.
	ToToday struct{}
	// ToFriends shows rooms, people and letters.
	ToFriends struct{}
	// ToContest describes a contest, and offers to play.
	ToContest struct{ Name string }
	// ToEditor opens one of the player's own levels in the editor, or a new one if the code is empty.
	ToEditor struct{ Code string }
	// ToOwnLevels lists the levels that the player has made, with the cursor on one.
	ToOwnLevels struct{ Code string }
	// ToLike likes a level that another player has made.
	ToLike struct{ Code string }
	// Local is embedded in the routes that only one package of pages uses.
	Local struct{}
	// ToRace describes a race, and offers to run it.
	ToRace struct{ Code string }
	// ToSlow opens a slow game, or the list of them if the code is empty.
	ToSlow struct{ Code string }
	// ToPeople lists the players who are followed or online. Pick, if set, is given the one that is chosen.
	ToPeople struct{ Pick func(name string) tea.Cmd }
	// ToSettings opens the player's preferences.
	ToSettings struct{}
	// ToReplay opens a finished game.
	ToReplay struct{ ID string }
	// ToShare shows lines for copying, and after them the one that connects, to a screen if one is named.
	ToShare struct {
		Lines  []words.Text
		Screen string
	}
	// ToRegions lets the player choose the region that they play for.
	ToRegions struct{}
	// ToHelp explains a cabinet, if one is given, and then the arcade.
	ToHelp struct {
		Cabinet *Cabinet
		Warning words.Text
	}
)

func (Arrival) route()     {}
func (ToCabinet) route()   {}
func (ToGame) route()      {}
func (ToResume) route()    {}
func (ToRoom) route()      {}
func (ToSeat) route()      {}
func (ToWatch) route()     {}
func (ToRoomForm) route()  {}
func (ToBoard) route()     {}
func (ToRace) route()      {}
func (ToSlow) route()      {}
func (ToPeople) route()    {}
func (ToSettings) route()  {}
func (ToReplay) route()    {}
func (ToShare) route()     {}
func (ToRegions) route()   {}
func (ToHelp) route()      {}
func (ToToday) route()     {}
func (ToFriends) route()   {}
func (ToContest) route()   {}
func (ToEditor) route()    {}
func (ToOwnLevels) route() {}
func (ToLike) route()      {}
func (Local) route()       {}

// shortcuts are the routes that a command line can name, other than cabinets. An argument in brackets may be left out.
var shortcuts = []struct {
	word, argument string
	route          func(argument string) Route
}{
	{"today", "", func(string) Route { return ToToday{} }},
	{"friends", "", func(string) Route { return ToFriends{} }},
	{"contest", "NAME", func(name string) Route { return ToContest{name} }},
	{"edit", "[CODE]", func(code string) Route { return ToEditor{code} }},
	{"join", "CODE", func(code string) Route { return ToRoom{code} }},
	{"race", "CODE", func(code string) Route { return ToRace{code} }},
	{"rejoin", "", func(string) Route { return ToSeat{} }},
	{"resume", "GAME", func(name string) Route { return ToResume{name} }},
	{"slow", "[CODE]", func(code string) Route { return ToSlow{code} }},
	{"watch", "NAME", func(name string) Route { return ToWatch{name} }},
}

// Shortcuts lists how a command line names each screen, as in "campaign" and "join CODE".
func Shortcuts(cabinets []*Cabinet) (usages []string) {
	for _, c := range cabinets {
		if c.Pack == nil {
			usages = append(usages, c.Name)
		}
	}
	usages = append(usages, packUsage)
	for _, shortcut := range shortcuts {
		usages = append(usages, strings.TrimSpace(shortcut.word+" "+shortcut.argument))
	}
	return append(usages, "replay ID --watch")
}

// ParseRoute reads a command line such as "campaign 3". The route is nil if its
// first word names no screen, and the error says what is wrong with the rest.
func ParseRoute(cabinets []*Cabinet, args []string) (Route, error) {
	if len(args) == 0 {
		return nil, nil
	}
	if i := slices.Index(args, "--watch"); i > 0 && args[0] == "replay" { // without the flag, it is a command
		if len(args) != 3 {
			return ToReplay{}, errors.New("usage: replay ID --watch")
		}
		return ToReplay{args[3-i]}, nil
	}
	cabinets = served(cabinets)
	if args[0] == "pack" {
		return parsePack(cabinets, args[1:])
	}
	word, rest := args[0], strings.Join(args[1:], " ")
	for _, shortcut := range shortcuts {
		optional := strings.HasPrefix(shortcut.argument, "[")
		if shortcut.word == word && !optional && (rest == "") != (shortcut.argument == "") {
			return shortcut.route(rest), fmt.Errorf("usage: %s %s", word, shortcut.argument)
		} else if shortcut.word == word {
			return shortcut.route(rest), nil
		}
	}
	if findCabinet(cabinets, word) == nil {
		return nil, nil
	}
	if len(args) > 2 {
		return ToCabinet{Name: word}, fmt.Errorf("usage: %s [LEVEL]", word)
	}
	return ToCabinet{word, rest}, nil
}

const packUsage = "pack NAME [N]"

func parsePack(cabinets []*Cabinet, args []string) (Route, error) {
	if len(args) < 1 || len(args) > 2 {
		return ToCabinet{}, errors.New("usage: " + packUsage)
	}
	to := ToCabinet{cabinet.PackPrefix + strings.ToLower(args[0]), strings.Join(args[1:], "")}
	if findCabinet(cabinets, to.Name) == nil {
		return to, fmt.Errorf("there is no pack %.40q; `packs` lists them", args[0])
	}
	return to, nil
}

// served leaves out the cabinets that have been removed.
func served(cabinets []*Cabinet) []*Cabinet {
	if i := slices.IndexFunc(cabinets, func(c *Cabinet) bool { return c.Removed }); i >= 0 {
		return cabinets[:i:i]
	}
	return cabinets
}

func findCabinet(cabinets []*Cabinet, name string) *Cabinet {
	for _, c := range cabinets {
		if c.Name == name {
			return c
		}
	}
	return nil
}
