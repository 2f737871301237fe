package battle

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"gemfall/engine"
)

const (
	maxIntelligence = 10
	maxNameBytes    = 40
	maxHealth       = 100_000
	maxAttack       = 1000
	// maxConfigBytes is twenty times the largest real set-up. A list has to be
	// read before it can be counted, and "{}," grows thirty-fold as a skill.
	maxConfigBytes = 64 << 10
)

// Config is the set-up of a battle.
type Config struct {
	// Stage is the number of the quest's stage, and 0 in a duel.
	Stage    int        `json:"stage,omitempty"`
	Fighters [2]Fighter `json:"fighters"`
	// CoinValue is what one coin gem pays, and Bounty what winning does.
	CoinValue int `json:"coin_value"`
	Bounty    int `json:"bounty"`
	// Duel holds what only a battle between two players has.
	Duel *DuelConfig `json:"duel,omitempty"`
}

// DuelConfig sets a duel's choice of skills and its clocks.
type DuelConfig struct {
	// Pool is what both players choose from, and Picks how many each carries.
	Pool  []Skill `json:"pool"`
	Picks int     `json:"picks"`
	// Defaults, in order, fill the slots that a player leaves empty.
	Defaults []string `json:"defaults"`
	// HeadStart is the rage of each element with which the second mover begins.
	HeadStart int `json:"head_start"`
	// DraftTime and TurnTime are both zero in a duel without clocks.
	DraftTime engine.Millis `json:"draft_ms"`
	TurnTime  engine.Millis `json:"turn_ms"`
}

// Fighter is one side as it enters a battle.
type Fighter struct {
	// ID chooses the portrait. Only monsters have a Name; players bring their own.
	ID        string `json:"id"`
	Name      string `json:"name,omitempty"`
	MaxHealth int    `json:"max_health"`
	// Attack is the damage that one attack gem deals.
	Attack int `json:"attack"`
	// Intelligence, from 1 to 10, makes a monster: it sets how well the built-in
	// bot plays the seat, and the seat's moves are announced before they happen.
	Intelligence int     `json:"intelligence,omitempty"`
	Skills       []Skill `json:"skills"`
}

// NewDuel returns the set-up for [Duel]: equal fighters and every skill at its middle level.
func NewDuel() Config {
	const health, attack, level = 400, 10, 3
	return Config{
		Fighters: [2]Fighter{
			{ID: "hero", MaxHealth: health, Attack: attack},
			{ID: "rival", MaxHealth: health, Attack: attack},
		},
		CoinValue: 10,
		Bounty:    1000,
		Duel: &DuelConfig{
			Pool: Skills(level), Picks: 4, Defaults: []string{"fireball", "riptide", "lightning", "stoneskin"},
			HeadStart: 1, DraftTime: 60 * engine.Second, TurnTime: 20 * engine.Second,
		},
	}
}

// NewUntimedDuel is [NewDuel] without clocks: the game waits for each move, however long that takes.
func NewUntimedDuel() Config {
	config := NewDuel()
	config.Duel.DraftTime, config.Duel.TurnTime = 0, 0
	return config
}

// timed reports whether the battle has a duel's clocks.
func (c Config) timed() bool { return c.Duel != nil && (c.Duel.DraftTime != 0 || c.Duel.TurnTime != 0) }

func (c Config) validate() error {
	for seat, fighter := range c.Fighters {
		if err := fighter.validate(); err != nil {
			return fmt.Errorf("fighter %d: %w", seat, err)
		}
		if c.Duel != nil && (len(fighter.Skills) > 0 || fighter.Intelligence > 0) {
			return fmt.Errorf("fighter %d: a duellist brings no skills and is no monster", seat)
		}
	}
	err := cmp.Or(within("coin_value", c.CoinValue, 0, 1000), within("bounty", c.Bounty, 0, 1_000_000))
	if c.Duel == nil {
		return cmp.Or(err, within("stage", c.Stage, 1, Stages))
	}
	if c.timed() {
		err = cmp.Or(
			err,
			within("draft_ms", c.Duel.DraftTime, engine.Second, 600*engine.Second),
			within("turn_ms", c.Duel.TurnTime, engine.Second, 600*engine.Second),
		)
	}
	return cmp.Or(err, within("a duel's stage", c.Stage, 0, 0), c.Duel.validate())
}

func (d *DuelConfig) validate() error {
	if err := cmp.Or(
		within("picks", d.Picks, 1, MaxSlots),
		within("the number of defaults", len(d.Defaults), d.Picks, d.Picks),
		within("head_start", d.HeadStart, 0, MaxRage),
		validateSkills(d.Pool, len(skillTable)),
	); err != nil {
		return err
	}
	var defaults []Skill
	for _, id := range d.Defaults {
		i := indexOf(d.Pool, id)
		if i < 0 {
			return fmt.Errorf("the default skill %.20q is not in the pool", id)
		}
		defaults = append(defaults, d.Pool[i])
	}
	return validateSkills(defaults, d.Picks)
}

func (f Fighter) validate() error {
	for _, text := range []string{f.ID, f.Name} {
		if len(text) > maxNameBytes || strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) }) {
			return fmt.Errorf("%.40q is not printable text of at most %d bytes", text, maxNameBytes)
		}
	}
	return cmp.Or(
		within("max_health", f.MaxHealth, 1, maxHealth),
		within("attack", f.Attack, 1, maxAttack),
		within("intelligence", f.Intelligence, 0, maxIntelligence),
		validateSkills(f.Skills, MaxSlots),
	)
}

func validateSkills(skills []Skill, most int) error {
	if err := within("the number of skills", len(skills), 0, most); err != nil {
		return err
	}
	for i, skill := range skills {
		if err := skill.validate(); err != nil {
			return err
		}
		if indexOf(skills, skill.ID) < i {
			return fmt.Errorf("%s is listed twice", skill.ID)
		}
	}
	return nil
}

func within[N int | engine.Millis](what string, n, low, high N) error {
	if n < low || n > high {
		return fmt.Errorf("%s must be from %d to %d, not %d", what, low, high, n)
	}
	return nil
}
