package races

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/replays"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	"gemfall/keys"
	"gemfall/storage"
)

// Client is what one visit can do with races. Its methods may wait.
type Client struct {
	Service *Service
	Caller  func() who.Caller
	Friends interface {
		Act(func(tx *storage.Tx, self storage.AccountID) error) error
		Peer(name string) (*storage.Account, error)
		Inbox() []friends.Letter
	}
	Replays interface {
		Open(id string) (replays.Played, error)
	}
	Games replays.Games
}

// Races lists those that the player was challenged to, and then those that they made or ran, newest first.
func (cl Client) Races() []Race {
	s, account, list := cl.Service, cl.Caller().Account, []Race{}
	add := func(code string) {
		if r, err := s.Race(code); err == nil && !slices.Contains(list, r) {
			list = append(list, r)
		}
	}
	for _, l := range cl.Friends.Inbox() {
		if l.Kind == friends.Challenge {
			add(l.Code)
		}
	}
	challenges, codes := len(list), runsOf(account)
	_ = s.store.View(func(r storage.Reader) { // the health check tells of what cannot be read
		for _, row := range made.Of(r, account.ID) {
			codes = append(codes, row.Name)
		}
	})
	for _, code := range codes {
		add(code)
	}
	slices.SortFunc(
		list[challenges:],
		func(a, b Race) int { return cmp.Or(b.last.Compare(a.last), cmp.Compare(a.Code, b.Code)) },
	)
	return list
}

// Challenge makes a race of a replay, or finds the one that the player made of it
// before. If a name is given, that player is told.
func (cl Client) Challenge(replay, name string) (Race, error) {
	ghost, err := cl.Replays.Open(replay)
	if err != nil {
		return Race{}, err
	}
	if ghost.Cabinet.Pace(ghost.Plan) == cabinet.NoRace {
		return Race{}, words.Errorf("%s cannot be raced", ghost.Title)
	}
	var to *storage.Account
	if name != "" {
		if to, err = cl.Friends.Peer(name); err != nil {
			return Race{}, err
		}
	}
	var code string
	err = cl.Friends.Act(func(tx *storage.Tx, self storage.AccountID) (err error) {
		if code, err = findOrMake(tx, self, ghost); err != nil || to == nil {
			return err
		}
		m := friends.Message{
			Kind:   friends.Challenge,
			Title:  ghost.Plan.Title,
			About:  code,
			Points: ghost.Outcome.Results[0].Score,
		}
		if !cl.Service.config.Deliver(tx, self, to.ID, m) {
			return friends.ErrUnwelcome
		}
		return nil
	})
	if err != nil {
		return Race{}, err
	}
	return cl.Service.Race(code)
}

func findOrMake(tx *storage.Tx, self storage.AccountID, ghost replays.Played) (code string, err error) {
	own := made.Of(tx, self)
	for _, row := range own {
		if r, ok := races.Get(tx, storage.Key{Name: row.Name}); ok && !r.over() && row.Value == ghost.ID {
			return row.Name, checkGhost(tx, r, row.Name)
		}
	}
	if len(own) >= maxRaces {
		return "", words.Errorf(
			"a player makes at most %d races at once; each ends 30 days after its last run",
			maxRaces,
		)
	}
	for taken := true; taken; {
		code = keys.NewCode(codeLength)
		_, taken = races.Get(tx, storage.Key{Name: code})
	}
	now := time.Now().UTC()
	r := race{
		Title: ghost.Plan.Title,
		Seed:  ghost.Seed.String(),
		From:  self,
		Ghost: ghost.Seats[0].Account,
		Last:  now,
		Until: now.Add(longestLife).Truncate(time.Second),
	}
	races.Put(tx, storage.Key{Name: code}, r)
	made.Put(tx, storage.Key{Account: self, Name: code}, ghost.ID)
	return code, enterGhost(tx, r.board(code), ghost)
}

// checkGhost keeps a race from being passed on once an operator has struck the score that it began with.
func checkGhost(tx *storage.Tx, r race, code string) error {
	owner, err := tx.Account(r.Ghost)
	if err != nil || owner.Scores[string(r.board(code).Name)].Struck {
		return errNotKept
	}
	return nil
}

var errNotKept = words.Error("that game is no longer kept")

// enterGhost puts the recorded game on the race's board, as its player's first run on that seed.
func enterGhost(tx *storage.Tx, board cabinet.Board, ghost replays.Played) error {
	owner := ghost.Seats[0].Account
	if !tx.Exists(owner) || !tx.HasReplay(ghost.ID) {
		return errNotKept
	}
	run := storage.Entry{Score: result.ScoreOf(ghost.Outcome.Results[0]), Replay: ghost.ID, At: ghost.Played}
	// A game with a fresh seed came before any other on it, whatever has been noted since.
	if ghost.Plan.Race == "" {
		noteFirstRun(tx, owner, ghost.Seed, run)
	} else if first, _ := firstRuns.Get(tx, runKey(owner, ghost.Seed)); first.Replay != ghost.ID {
		return words.Error("only a player's first run on a board can be a challenge")
	}
	return tx.UpdateAccount(owner, func(a *storage.Account) error {
		if a.Hidden {
			return errNotKept
		}
		if len(runsOf(a)) >= maxRaces {
			return words.Errorf(
				"%s is in %d races, which is the most; each ends 30 days after its last run",
				a.Name,
				maxRaces,
			)
		}
		run.Until = board.Until
		a.Scores[string(board.Name)] = run
		return nil
	})
}

// Course is a race with the game of its ghost.
type Course struct {
	Race
	Ghost replays.Played
	// Ranks is true if the player's next run would be their first on this board.
	Ranks bool
}

// Course finds a race by its code, and starts nothing.
func (cl Client) Course(code string) (course Course, err error) {
	if course.Race, err = cl.Service.Race(code); err != nil {
		return course, err
	}
	if course.Ghost, err = cl.Replays.Open(course.Replay); err != nil {
		return course, err
	}
	if course.Ghost.Cabinet == nil {
		return course, words.Error("that race's cabinet is not in this arcade")
	}
	self := cl.Caller().Player.Account()
	err = cl.Service.store.View(func(r storage.Reader) {
		_, ran := firstRuns.Get(r, runKey(self, course.Ghost.Seed))
		course.Ranks = self != 0 && !ran
	})
	unfinished, unread := cl.Service.store.UnfinishedGames(self)
	for _, game := range unfinished {
		var plan cabinet.Plan
		if game.Record.Seed == course.Ghost.Seed && json.Unmarshal(game.Plan, &plan) == nil && plan.Retry != "" {
			course.Ranks = false // the player has begun to play on from this game
		}
	}
	return course, cmp.Or(err, unread)
}

var (
	runAgain = words.Fixed("race.again", "Run again")
	stake    = words.Fixed("race.stake", "Only your first run of a race counts.")
)

// StartRace begins a run on the same level, board and gems as the ghost had, in place of the game with an id.
func (cl Client) StartRace(course Course, replacing string) (game string, err error) {
	ghost := course.Ghost
	plan := ghost.Plan.Replayed()
	plan.Race, plan.Board = course.Code, course.Board
	plan.Again, plan.Stake = runAgain, stake
	return cl.Games.StartFrom(
		ghost.Cabinet,
		plan,
		engine.Record{Game: ghost.Record.Game, Setup: ghost.Record.Setup},
		replacing,
	)
}
