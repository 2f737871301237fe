package battle

import (
	"cmp"
	"fmt"
	"slices"

	"gemfall/engine"
)

const (
	// maxLevel is the level at which experience stops counting.
	maxLevel = 30
	// CoinsPerDiamond is the rate at which coins turn into diamonds by themselves.
	CoinsPerDiamond = 1000
	// GateStages is how many stages of a chapter need gateStars to open the next.
	GateStages = 8
	// gateStars is how well a stage must be won to count towards the next chapter.
	gateStars = 2
)

// Career is one player's progress through the quest. Start from [NewCareer].
// A method that returns an error has changed nothing.
type Career struct {
	Experience int `json:"experience"`
	Coins      int `json:"coins"`
	Diamonds   int `json:"diamonds"`
	Slots      int `json:"slots"`
	// Skills holds the level of each skill owned, by its id.
	Skills map[string]int `json:"skills"`
	// Carried lists the skills taken into battle, in the order of their keys.
	Carried []string `json:"carried"`
	// Stars holds the best of each stage, stage 1 first.
	Stars [Stages]int `json:"stars"`
}

// NewCareer returns a hero who has yet to fight.
func NewCareer() Career {
	const gift = "fireball"
	return Career{Slots: firstSlots, Skills: map[string]int{gift: 1}, Carried: []string{gift}}
}

// experienceFor returns the experience with which a level begins.
func experienceFor(level int) int { return (level - 1) * (50 + 10*level) }

// Level follows from experience, and sets attack and health.
func (c *Career) Level() int {
	level := 1
	for level < maxLevel && c.Experience >= experienceFor(level+1) {
		level++
	}
	return level
}

// LevelProgress returns how much of the way to the next level is done.
func (c *Career) LevelProgress() (done, whole int) {
	level := c.Level()
	whole = experienceFor(level+1) - experienceFor(level)
	if level == maxLevel {
		return whole, whole
	}
	return c.Experience - experienceFor(level), whole
}

// Hero returns the fighter that the player takes into battle.
func (c *Career) Hero() Fighter {
	level := c.Level()
	hero := Fighter{ID: "hero", MaxHealth: 165 + 35*level, Attack: 9 + level}
	for _, id := range c.Carried {
		hero.Skills = append(hero.Skills, skillAt(id, c.Skills[id]))
	}
	return hero
}

// GateProgress counts the stages with enough stars in the chapter that holds a stage.
func (c *Career) GateProgress(stage int) (n int) {
	first := FirstOfChapter(stage) - 1
	for _, stars := range c.Stars[first : first+StagesPerChapter] {
		if stars >= gateStars {
			n++
		}
	}
	return n
}

// Locked says why a stage cannot be played yet, or returns nil if it can.
func (c *Career) Locked(stage int) error {
	switch {
	case stage < 1 || stage > Stages:
		return errNoSuchStage(Stages, stage)
	case stage == 1:
		return nil
	case (stage-1)%StagesPerChapter != 0:
		if c.Stars[stage-2] == 0 {
			return errStageLocked(stage - 1)
		}
	case c.GateProgress(stage-1) < GateStages:
		return errGateClosed(gateStars, GateStages, engine.Term(StageAt(stage-1).Chapter.Name), c.GateProgress(stage-1))
	}
	return nil
}

// NextStage returns the stage to play next: the one after the furthest that has been
// won. At a closed gate, and at the end, it is the first whose stars are still needed.
func (c *Career) NextStage() int {
	furthest := Stages
	for furthest > 0 && c.Stars[furthest-1] == 0 {
		furthest--
	}
	if c.Locked(furthest+1) == nil {
		return furthest + 1
	}
	if furthest < Stages {
		return c.firstBelow(gateStars, FirstOfChapter(furthest))
	}
	return cmp.Or(c.firstBelow(1, 1), c.firstBelow(3, 1), Stages)
}

// firstBelow returns the first stage, counting on from one, that has fewer stars, or 0.
func (c *Career) firstBelow(stars, from int) int {
	for stage := from; stage <= Stages; stage++ {
		if c.Stars[stage-1] < stars {
			return stage
		}
	}
	return 0
}

// Battle draws up the set-up of a stage for [Quest].
func (c *Career) Battle(stage int) (Config, error) {
	if err := c.Locked(stage); err != nil {
		return Config{}, err
	}
	s := StageAt(stage)
	return Config{
		Stage:     stage,
		Fighters:  [2]Fighter{c.Hero(), s.Monster},
		CoinValue: s.Chapter.coinValue,
		Bounty:    s.Bounty,
	}, nil
}

// Reward is what one battle added to a career.
type Reward struct {
	Experience int `json:"experience"`
	Coins      int `json:"coins"`
	Diamonds   int `json:"diamonds"`
	Levels     int `json:"levels"`
}

// Settle adds the hero's result on a stage, whose score is the coins earned. A
// defeat teaches a quarter of what a win does, unless it scored nothing, so
// that giving up over and over is no way to grow.
func (c *Career) Settle(stage int, result engine.Result) Reward {
	reward := Reward{Coins: result.Score, Diamonds: (c.Coins + result.Score) / CoinsPerDiamond}
	if experience := StageAt(stage).Experience; result.Won {
		reward.Experience = experience
	} else if result.Score > 0 {
		reward.Experience = experience / 4
	}
	before := c.Level()
	c.Experience += reward.Experience
	reward.Levels = c.Level() - before
	c.Coins = (c.Coins + reward.Coins) % CoinsPerDiamond
	c.Diamonds += reward.Diamonds
	c.Stars[stage-1] = max(c.Stars[stage-1], result.Stars)
	return reward
}

// Carry chooses the skills to take into battle.
func (c *Career) Carry(ids []string) error {
	if len(ids) > c.Slots {
		return errSlotsTaken()
	}
	for i, id := range ids {
		if c.Skills[id] == 0 {
			return fmt.Errorf("you do not own the skill %.20q", id)
		}
		if slices.Contains(ids[:i], id) {
			return fmt.Errorf("%s can be carried only once", id)
		}
	}
	c.Carried = slices.Clone(ids)
	return nil
}
