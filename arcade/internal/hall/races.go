package hall

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/social"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// Raceable says how a race keeps in step with a game, or why there can be none.
func Raceable(c *cabinet.Cabinet, plan cabinet.Plan) (cabinet.Pace, error) {
	if c != nil && c.Solo != nil && c.Solo.Race != nil && plan.Retry == "" {
		if pace := c.Solo.Race(plan.Level); pace != cabinet.NoRace {
			return pace, nil
		}
	}
	return cabinet.NoRace, words.Errorf("%s cannot be raced", plan.Title)
}

// Challenge makes a race of a replay and, if a name is given, tells that player. It may wait.
func (v *Visit) Challenge(replayID, name string) (social.Race, error) {
	var replay *play.Replay
	err := v.Heavily(func() (err error) {
		replay, err = v.hall.openReplay(replayID)
		return err
	})
	if err != nil {
		return social.Race{}, err
	}
	c, _ := v.hall.Cabinet(replay.Cabinet)
	if _, err := Raceable(c, replay.Plan); err != nil {
		return social.Race{}, err
	}
	ghost := social.Ghost{Replay: replay.ID, Title: replay.Title, Seat: replay.Seats[0], Result: replay.Outcome.Results[0], Played: replay.Played}
	return v.Social.Challenge(ghost, name)
}

// Course is a race with the game of its ghost.
type Course struct {
	social.Race
	Cabinet *cabinet.Cabinet
	Ghost   *play.Replay
	Record  engine.Record
}

// Course finds a race by its code. It may wait.
func (v *Visit) Course(code string) (course Course, err error) {
	if course.Race, err = v.hall.social.Race(code); err != nil {
		return course, err
	}
	if course.Ghost, course.Record, err = v.Replay(course.Replay); err != nil {
		return course, err
	}
	if course.Cabinet, _ = v.hall.Cabinet(course.Ghost.Cabinet); course.Cabinet == nil {
		return course, words.Error("that race's cabinet is not in this arcade")
	}
	return course, nil
}

// borrowed keeps of a plan what says how a game is played, and drops what it could earn.
func borrowed(from cabinet.Plan) cabinet.Plan {
	return cabinet.Plan{Level: from.Level, Title: from.Title, NoPause: from.NoPause, CountsIn: from.CountsIn, Timed: from.Timed}
}

// StartRace is [play.Desk.Start] for the same level, board and gems as a race's ghost had.
func (v *Visit) StartRace(course Course, replacing string) (game string, err error) {
	plan := borrowed(course.Ghost.Plan)
	plan.Race, plan.Board, plan.Again, plan.Stake = course.Code, course.Board, runAgain, raceStake
	return v.Games.Borrow(course.Cabinet, plan, engine.Record{Game: course.Record.Game, Setup: course.Record.Setup}, replacing)
}

// Invite opens a room that no stranger can join, and asks a player into it.
func (v *Visit) Invite(name string, c *cabinet.Cabinet) error {
	if err := v.Rooms.Create(lobby.Spec{Name: v.Account.Name(), Cabinet: c}); err != nil {
		return err
	}
	room, err := v.Rooms.Room()
	if err == nil {
		err = v.Social.Invite(name, c, room.Code)
	}
	if err != nil {
		v.Rooms.Leave()
	}
	return err
}

var (
	runAgain  = words.Fixed("race.again", "Run again")
	raceStake = words.Fixed("race.stake", "Only your first run of a race counts.")
)
