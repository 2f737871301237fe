package tour

import (
	"errors"
	"flag"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	battles "gemfall/arcade/internal/cabinet/battle"
	"gemfall/arcade/internal/cabinet/puzzle"
	"gemfall/arcade/internal/hall"
	"gemfall/arcade/internal/hall/contests"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/screen/screentest"
	"gemfall/arcade/internal/term"
	"gemfall/engine/battle"
)

var (
	steps = flag.Int("steps", 20, "random inputs from each screen")
	seed  = flag.Uint64("seed", 0, "of the random inputs")
)

// The kinds of player who can reach a screen.
const (
	guest    = "guest"
	unnamed  = "unnamed"
	browser  = "browser" // unnamed, and in one
	newcomer = "newcomer"
	finisher = "finisher"
	// returning has an unfinished game, and struggler has lost their level three times.
	returning = "returning"
	struggler = "struggler"
	accounts  = newcomer + " " + finisher
	anyone    = guest + " " + accounts
)

type way struct{ who, command, keys, shows string }

// ways lead to every screen and dialog: a command line, then keys. A duration
// among the keys waits, and "blitz!" plays Blitz to its end, and "code!" types a link code.
// The command "race!" opens another player's race, and "slow!" the list of slow games with a challenge in it.
// The command "past!" opens a contest after another has been won.
var ways = []way{
	{guest + " " + unnamed, "", "", "Press Enter"},
	{guest + " " + unnamed, "", "enter", "Play level 1"},
	{unnamed, "", "enter down down enter", "Link this key"},
	{unnamed, "", "esc", "Campaign"},
	{unnamed, "", "esc p", "Profile"},
	{anyone, "zen", "esc", "Campaign"},
	{anyone, "zen", "esc w", "Be kind"},
	{anyone, "zen", "esc d end enter", "Contest cup"},
	{anyone, "zen", "esc d end enter enter", "Level 60"},
	{anyone, "today", "", "Today's games"},
	{anyone, "zen", "esc 2", "Quick games"},
	{anyone, "zen", "esc ?", "Everywhere"},
	{anyone, "zen", "esc b", "Leaders:"},
	{anyone, "zen", "esc p", "Profile"},
	{anyone, "zen", "esc a", "Within reach"},
	{anyone, "zen", "esc a a", "Avatar"},
	{anyone, "zen", "esc f i", "While you were away"},
	{anyone, "zen", "esc f #", "code"},
	{anyone, "zen", "esc f", "bob"},
	{anyone, "zen", "esc f n", "Type their name"},
	{anyone, "zen", "esc f end enter", "bob"},
	{anyone, "zen", "esc f end m", "Block bob"},
	{anyone, "zen", "esc f end x", "Challenge bob"},
	{accounts, "friends", "enter", "To a match of"},
	{anyone, "zen", "esc s", "Reduced motion"},
	{accounts, "zen", "esc s end enter", "DELETE"},
	{accounts, "zen", "esc s end up enter", "Link this key"},
	{accounts, "zen", "esc s end up up enter", "ten minutes"},
	{accounts, "zen", "esc s end up up up enter", "Change your name"},
	{anyone, "zen", "esc f r", "bob's room"},
	{anyone, "zen", "esc f r n", "Open the room"},
	{anyone, "zen", "esc f r enter", "I am ready"},
	{accounts, "zen", "esc f r enter /", "enter send"},
	{anyone, "zen", "esc f r enter m", "Nobody"},
	{anyone, "zen", "esc f r enter !", "The room's name"},
	{anyone, "zen", "esc f r enter c", "join"},
	{anyone, "zen", "esc f r n enter + end enter", "cannot come back"},
	{anyone, "zen", "", "Leaders"},
	{anyone, "zen", "enter", "t hint"},
	{anyone, "campaign", "", "Campaign"},
	{anyone, "campaign 1", "", "enter start"},
	{anyone, "campaign 1", "enter 2s", "t hint"},
	{anyone, "campaign 1", "enter 2s p", "Paused"},
	{finisher, "campaign 60", "enter 2s", "t hint"},
	{anyone, "daily", "", "Play today's board"},
	{anyone, "daily", "down enter", "Daily calendar"},
	{accounts, "daily", "enter enter 2s p q", "Give up"},
	{returning, "campaign", "", "Welcome back"},
	{struggler, "campaign", "enter", "Want a head start"},
	{finisher, "zen", "esc s end up enter code! enter", "Link anyway"},
	{finisher, "campaign 1", "enter 2s p end up enter right enter", "in the middle of"},
	{anyone, "blitz", "enter blitz!", "tab board"},
	{accounts, "blitz", "enter blitz! v", "Replay"},
	{anyone, "blitz", "enter blitz! enter blitz! e", "Review"},
	{accounts, "blitz", "enter blitz! enter blitz! x", "Race it yourself"},
	{accounts, "blitz", "enter blitz! enter blitz! x s", "Choose a player"},
	{accounts, "blitz", "enter blitz! enter blitz! x r enter 4s", "Race: Blitz"},
	{anyone, "expedition", "", "Expedition"},
	{anyone, "expedition", "down down enter", "(?i)perks"},
	{anyone, "expedition", "enter enter 2s", "t hint"},
	{anyone, "raid", "", "Who helped"},
	{anyone, "raid", "down", "Practise"},
	{anyone, "raid", "enter 2s", "damage"},
	{newcomer, "race!", "down enter enter e enter", "Play on from here"},
	{anyone, "puzzle", "", "Puzzle"},
	{anyone, "puzzle 110", "", "u undo"},
	{anyone, "quest", "", "\\$ shop"},
	{anyone, "quest", "$", "Shop"},
	{finisher, "quest", "$ up enter", "takes nothing back"},
	{anyone, "quest", "enter", "enter"},
	{anyone, "quest", "enter enter 3s", "t hint"},
	{anyone, "stack", "", "o region"},
	{anyone, "stack", "o", "Afghanistan"},
	{anyone, "stack 1", "", "space take"},
	{anyone, "versus", "", "Quick match"},
	{anyone, "versus", "enter", "Looking for"},
	{anyone, "versus", "end up enter", "(?i)ladder"},
	{anyone, "versus", "down enter 4s", "t hint"},
	{anyone, "versus", "down enter 4s esc", "Leave and forfeit"},
	{anyone, "versus", "down enter 5m", "tab board"},
	{anyone, "duel", "down enter 4s", "All-rounder"},
	{anyone, "duel", "down enter 4s enter 4s", "t hint"},
	{guest, "slow", "", "guest has"},
	{accounts, "slow", "", "Challenge a player"},
	{accounts, "slow", "+", "Invite a friend"},
	{accounts, "slow", "x enter enter 1s", "bob has your challenge"},
	{newcomer, "slow", "x enter esc end enter", "Withdraw your challenge"},
	{accounts, "slow", "x enter esc", "Done for now"},
	{newcomer, "slow!", "enter", "bob challenges you"},
	{newcomer, "slow!", "q", "Decline the challenge"},
	{accounts, "slow!", "enter enter enter 2s", "Your turn|bob moves"},
	{newcomer, "slow!", "enter enter esc enter q", "Give up"},
	{accounts, "slow!", "enter enter esc enter q y end enter", "Rematch"},
	{anyone, "arena", "down enter 4s", "space bubble"},
	{anyone, "coop", "", "Play with friends"},
	{anyone, "coop", "down down enter", "Reached"},
	{anyone, "coop", "enter", "I am ready"},
	{anyone, "coop", "down enter 4s", "YOUR TURN"},
	{finisher, "coop 60", "down enter 4s", "YOUR TURN"},
	{anyone, "workshop", "", "Workshop"},
	{finisher, "workshop", "n", "A blank board"},
	{accounts, "edit", "", "undo"},
	{accounts, "edit", "g", "(?i)goal"},
	{newcomer, "edit", "o", "(?i)bot"},
	{accounts, "edit", "s x enter", "Prove it first"},
	{accounts, "edit", "space esc 5 tab tab tab tab tab m down enter", "Delete the level"},
	{anyone, "watch bob", "", "bob"},
	{accounts, "rejoin", "", "The match is over"},
	{anyone, "campaign 1", "enter 2s p down down down enter", "The same as the keys"},
	{accounts, "zen", "esc s end up up up up enter", "not shown again"},
	{newcomer, "zen", "esc s end up up up up enter esc enter", "Make a new code"},
	{struggler, "blitz", "enter blitz! enter blitz! esc esc 1s", "Keep your progress"},
	{newcomer, "past!", "end enter", "Past contests"},
	{browser, "blitz", "enter blitz! enter", "Choose a name"},
	{browser, "blitz", "enter blitz! esc esc esc", "All-time leaders"},
	{browser, "zen", "esc s end up up up up enter", "One JSON file"},
}

func (w way) follow(t *testing.T, a *screentest.Arcade, kind string, look term.Look) *screentest.Visit {
	populate(t, a)
	if w.command == "race!" {
		w.command = "race " + blitzRace(a)
	}
	if w.command == "past!" {
		w.command = holdContest(t, a)
	}
	player := playerOfKind(t, a, kind)
	if w.command == "slow!" {
		w.command = challengeSlowly(a, player)
	}
	a.Look = look
	a.Look.Touch = look.Touch || kind == browser
	v := a.Visit(player, 80, 24, strings.Fields(w.command)...)
	code, _ := a.Player("bob").Account.OfferLink()
	follow(v, strings.ReplaceAll(w.keys, "code!", code))
	return v
}

func TestCarelessInputBreaksNoScreen(t *testing.T) {
	all, reached := cabinets(t), map[string]bool{}
	for i, way := range ways {
		for kind := range strings.FieldsSeq(way.who) {
			t.Run(kind+" "+way.command+" "+way.keys, func(t *testing.T) {
				screentest.Run(t, all, func(t *testing.T, a *screentest.Arcade) {
					v := way.follow(t, a, kind, term.Look{})
					v.Shows(way.shows)
					reached[v.Showing()] = true
					if strings.Contains(v.Showing(), "Prompt") {
						v.Press("\x15", "enter") // an empty field
					}
					v.Monkey(*seed<<16+uint64(8*i+len(kind)+int(kind[0])), *steps)
				})
			})
		}
	}
	seen := strings.Join(slices.Collect(maps.Keys(reached)), "\n")
	for _, screen := range screensInSource(t) {
		// These open only on a local file, and the tests of `gemfall edit` reach them.
		local := strings.HasSuffix(screen, ".fileList ") || screen == ".dialog Not saved"
		if !strings.Contains(seen, screen) && !local {
			t.Errorf("no way leads to %q", screen)
		}
	}
}

// An operator may offer one game, though the players' records are of others.
func TestEachCabinetCanStandAlone(t *testing.T) {
	all := cabinets(t)
	for i, only := range all {
		screentest.Run(t, all, func(_ *testing.T, a *screentest.Arcade) {
			v := a.Visit(a.Player("ada"), 80, 24, "blitz")
			follow(v, "enter blitz! enter blitz! x")
			race := v.Shows(`race\s+(\w{6})`)[1]
			follow(v, "r enter 4s")
			v.Drop()
			a.Screens, a.Config.Cabinets = all[i:i+1], []*cabinet.Cabinet{only.Cabinet}
			a.Restart()
			a.Visit(a.Player("bob"), 80, 24)
			a.Visit(a.Key(""), 80, 24).Press("enter", "enter")
			a.Visit(a.Key(""), 80, 24, "race", race).Press("enter")
			for _, keys := range []string{"f r enter", "f enter enter", "f i enter enter", "p tab enter", "b right enter", "d enter", "a enter", "1 enter"} {
				v = a.Visit(a.Player("ada"), 80, 24)
				follow(v, "5s esc esc")
				v.Shows(only.Title.String())
				follow(v, keys)
				v.Monkey(*seed, *steps/4)
				v.Press("esc", "q", "y")
				v.Drop()
			}
		})
	}
}

// blitzRace returns the code of another player's race.
func blitzRace(a *screentest.Arcade) string {
	v := a.Visit(a.Player("eve"), 80, 24, "blitz")
	follow(v, "enter blitz! enter blitz! x")
	return v.Shows(`race\s+(\w{6})`)[1]
}

// holdContest has another player win one, and returns the command that shows the next.
func holdContest(t *testing.T, a *screentest.Arcade) string {
	old := contests.Schedule{Name: "old", Game: "blitz", Starts: time.Now(), Ends: time.Now().Add(5 * time.Minute)}
	if err := a.Operator().CreateContest(old); err != nil {
		t.Fatal(err)
	}
	v := a.Visit(a.Player("eve"), 80, 24, "contest", "old")
	follow(v, "enter blitz! 10m")
	v.Drop()
	return "contest cup"
}

// challengeSlowly has another player challenge one and choose their skills, and returns the command that shows it.
func challengeSlowly(a *screentest.Arcade, player *hall.Visit) string {
	v := a.Visit(a.Player("bob"), 80, 24, "slow")
	v.Press("x", "n", player.Account.Name(), "enter", "enter")
	v.Drop()
	return "slow"
}

func follow(v *screentest.Visit, keys string) {
	for key := range strings.FieldsSeq(keys) {
		if wait, err := time.ParseDuration(key); err == nil {
			v.Wait(wait)
		} else if key == "blitz!" {
			blitz(v)
		} else {
			v.Press(key)
		}
	}
}

// populate gives the arcade a welcome, a contest, and another player with a room and a game.
func populate(t *testing.T, a *screentest.Arcade) {
	content := a.Config.Content
	content.Welcome = "Be kind."
	admin := a.Operator()
	versus := a.Catalog.Cabinet("versus")
	a.Visit(a.Player("bob"), 80, 24, "campaign", "1")
	if err := errors.Join(
		a.SetContent(content),
		admin.CreateContest(
			contests.Schedule{
				Name:   "cup",
				Game:   "campaign",
				Level:  "60",
				Starts: time.Now(),
				Ends:   time.Now().Add(time.Hour),
			},
		),
		a.Player("bob").Rooms.Create(lobby.Spec{Name: "bob's room", Cabinet: versus, Listed: true}),
	); err != nil {
		t.Fatal(err)
	}
	time.Sleep(5 * time.Second) // for the lobby to notice
}

func playerOfKind(t *testing.T, a *screentest.Arcade, kind string) *hall.Visit {
	switch kind {
	case guest:
		return a.Key("")
	case unnamed, browser:
		return a.Key("SHA256:unnamed")
	case newcomer:
		return a.Player("ada")
	}
	player := a.Player("ada")
	switch kind {
	case returning:
		a.Begin(player, "1").Leave()
		return player
	case struggler:
		for range 3 {
			viewer := a.Begin(player, "1")
			_, moves := viewer.Turn()
			if err := viewer.Play(moves[0]); err != nil {
				t.Fatal(err)
			}
			time.Sleep(2 * time.Minute)
		}
		return player
	}
	err := player.Change(func(l *cabinet.Ledger) error { return finishEverything(l, a.Catalog.Cabinets()) })
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func finishEverything(l *cabinet.Ledger, cabinets []*cabinet.Cabinet) error {
	ladders, marks := map[string]int{}, puzzle.Marks{Stars: map[int]int{}}
	for _, c := range cabinets {
		for _, board := range c.Boards {
			if board.InSeries() {
				l.Submit(board.Name, cabinet.Score{Tier: 1, Points: 999_999, Stars: 3})
			}
		}
		l.Recount(c)
		if c.Match != nil {
			ladders[c.Name] = len(c.Match.Ladder)
		}
	}
	for id := range 120 {
		marks.Stars[id+1] = 3
	}
	l.Save("ladders", ladders)
	l.Save("puzzle", marks)
	return battles.ChangeCareer(l, func(c *battle.Career) error {
		c.Experience, c.Coins, c.Diamonds = 999_999, 999_999, 999
		for stage := range c.Stars {
			c.Stars[stage] = 3
		}
		return nil
	})
}

// screensInSource lists each type of screen and the title of each dialog, so that a new one needs a way.
func screensInSource(t *testing.T) (screens []string) {
	types := regexp.MustCompile(`func \(\w* ?\*(\w+)\) Chrome\(\)`)
	titles := regexp.MustCompile(`(?:\.(?:Ask|Confirm|choose)\(|Prompt\{\s*Title: )"([^"]+)"`)
	source := os.DirFS("../..")
	err := fs.WalkDir(source, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		text, err := fs.ReadFile(source, name)
		for _, found := range types.FindAllSubmatch(text, -1) {
			screens = append(screens, path.Dir(name)+"."+string(found[1])+" ")
		}
		for _, found := range titles.FindAllSubmatch(text, -1) {
			screens = append(
				screens,
				map[bool]string{true: ".dialog ", false: ".Prompt "}[found[0][0] == '.']+string(found[1]),
			)
		}
		return err
	})
	if err != nil || len(screens) == 0 {
		t.Fatal("the source shows no screens: ", err)
	}
	return screens
}
