package tui

import (
	"fmt"
	"slices"
	"strings"

	"gemfall/arcade/internal/hall"
)

// Screens lists the words that open a screen, with their arguments.
func (config Config) Screens() []string {
	var screens []string
	for _, cab := range config.Cabinets {
		screens = append(screens, cab.Name)
	}
	return append(screens, "join", "watch")
}

// CheckArgs says what is wrong with the arguments after one of [Config.Screens].
func CheckArgs(args []string) error {
	switch {
	case len(args) == 1 && args[0] == "join":
		return fmt.Errorf("usage: %s CODE", args[0])
	case len(args) == 1 && args[0] == "watch":
		return fmt.Errorf("usage: %s NAME", args[0])
	case len(args) > 2 && args[0] != "join" && args[0] != "watch":
		return fmt.Errorf("usage: %s [LEVEL]", args[0])
	}
	return nil
}

// begin opens the first screens of a visit.
func (s *Session) begin(args []string) {
	s.Push(&home{session: s})
	watching := len(args) > 0 && args[0] == "watch"
	switch {
	case len(args) == 0 && (s.Player.Name() == "" || s.Player.Guest()):
		s.Push(&title{session: s})
	case s.Player.Name() == "" && !watching:
		s.Push(newWelcome(s, args))
	default:
		s.arrive(args)
	}
}

// arrive takes a player to where they asked to go, unless a seat or a game is waiting for them.
func (s *Session) arrive(args []string) {
	if len(args) == 0 || !slices.Contains([]string{"join", "watch"}, args[0]) {
		if s.Player.Rejoin() {
			s.Push(newRoom(s))
			return
		}
	}
	if len(args) > 0 {
		s.open(args[0], strings.Join(args[1:], " "))
	}
	if len(args) == 0 || len(args) == 1 && s.Cabinet(args[0]).Solo != nil {
		s.offerUnfinished()
	}
}

// open goes to a screen by its word.
func (s *Session) open(word, argument string) {
	cab := s.Cabinet(word)
	switch {
	case word == "watch":
		s.watch(argument)
	case s.Player.Name() == "":
		s.Push(newWelcome(s, strings.Fields(word+" "+argument)))
	case word == "join":
		s.join(argument)
	case cab.Match != nil:
		s.Push(&matchMenu{session: s, cab: cab, strength: s.Player.SuitableBot(cab.Cabinet)})
	default:
		if s.Push(cab.Open(s)); argument != "" {
			s.Play(cab.Name, argument)
		}
	}
}

func (s *Session) join(code string) {
	if !s.Failed(s.Player.Join(code)) {
		s.Push(newRoom(s))
	}
}

func (s *Session) watch(name string) {
	if viewer, err := s.Player.Watch(name); !s.Failed(err) {
		s.Push(newWatch(s, viewer, name))
	}
}

// Play starts a level of a solo cabinet over the present screen. If the player
// has an unfinished game, they are asked first what to do with it.
func (s *Session) Play(cab, level string) { s.play(s.Cabinet(cab), level, s.Push) }

func (s *Session) play(cab *Cabinet, level string, show func(Screen)) {
	start := func() { s.start(cab, level, show) }
	if game, ok := s.Player.Unfinished(); ok {
		s.Ask("Unfinished game", "You are in the middle of "+game.Title+".",
			Item{Label: "Resume " + game.Title, Do: func() { s.sitIn(s.Player.Resume, show) }},
			Item{Label: "Give it up and start this one", Do: s.ifStill(game, start, func() { s.play(cab, level, show) })})
		return
	}
	start()
}

func (s *Session) offerUnfinished() {
	giveUp := func() { s.Await(s.Player.Abandon, func() { s.top().Update(Shown{}) }) }
	if game, ok := s.Player.Unfinished(); ok {
		s.Ask("Welcome back", game.Title+" is waiting where you left it.",
			Item{Label: "Resume", Do: s.resume},
			Item{Label: "Not now"},
			Item{Label: "Give it up", Do: s.ifStill(game, giveUp, s.offerUnfinished)})
	}
}

// ifStill guards an answer about a game, since another connection may have
// started a different one while the question was open.
func (s *Session) ifStill(asked hall.Unfinished, answer, askAgain func()) func() {
	return func() {
		if game, _ := s.Player.Unfinished(); game == asked {
			answer()
		} else {
			askAgain()
		}
	}
}

func (s *Session) start(cab *Cabinet, level string, show func(Screen)) {
	s.sitIn(func() (*hall.Game, error) { return s.Player.Start(cab.Cabinet, level) }, show)
}

func (s *Session) resume() { s.sitIn(s.Player.Resume, s.Push) }

func (s *Session) sitIn(find func() (*hall.Game, error), show func(Screen)) {
	var game *hall.Game
	s.Await(func() (err error) {
		game, err = find()
		return err
	}, func() {
		if viewer, err := s.Player.Sit(game); !s.Failed(err) {
			screen := newPlay(s, viewer)
			screen.setPaused(false)
			show(screen)
		}
	})
}
