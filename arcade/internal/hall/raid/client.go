package raid

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
)

// Status is how the week's raid stands, for one player.
type Status struct {
	// Name is the boss's.
	Name   words.Text `json:"name"`
	Health int        `json:"health"`
	Left   int        `json:"left"`
	// Phase counts from 1.
	Phase   int       `json:"phase"`
	Helpers int       `json:"helpers"`
	Ends    time.Time `json:"ends"`
	// Tries counts those that the player can still begin today.
	Tries int `json:"tries"`

	// Game is the cabinet's name.
	Game        string `json:"-"`
	PercentLeft int    `json:"-"`
}

// State says in a few words how the fight stands.
func (s Status) State() words.Text {
	switch {
	case s.Left == 0:
		return "beaten!"
	case s.Tries == 0:
		return words.Format("%d%% left", s.PercentLeft)
	}
	return words.Plural(s.Tries, "%d%% left, %d try", "%d%% left, %d tries", s.PercentLeft, s.Tries)
}

// Client is one visit's.
type Client struct {
	Service  *Service
	Progress func() cabinet.Progress
}

var errNoRaid = words.Error("this arcade holds no raid")

// RaidStatus describes the raid that people fight, or the bots' copy. It reads the database.
func (cl Client) RaidStatus(bots bool) (Status, error) {
	progress := cl.Progress()
	c := cl.Service.cabinet()
	raid, ok := cl.Service.Raid(progress.Now, bots)
	if c == nil || !ok {
		return Status{}, errNoRaid
	}
	status := Status{
		Name:        c.Raiding.Boss(raid.Boss).Name,
		Health:      raid.Health,
		Left:        raid.Left(),
		Phase:       raid.Phase() + 1,
		Helpers:     cl.Service.helpers(c.Raiding, raid, bots),
		Ends:        raid.Ends(),
		Game:        c.Name,
		PercentLeft: raid.PercentLeft(),
	}
	if !raid.Fallen() {
		status.Tries = c.Raiding.TriesLeft(progress)
	}
	return status, nil
}

// Own is the status of the raid that the player fights in, if the arcade holds one.
func (cl Client) Own() (Status, bool) {
	status, err := cl.RaidStatus(cl.Progress().Bot())
	return status, err == nil
}
