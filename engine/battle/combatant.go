package battle

// Combatant is a fighter in the middle of a battle.
type Combatant struct {
	Fighter
	Health int `json:"health"`
	// Shield takes hits before health does, up to half the fighter's full health.
	Shield  int     `json:"shield"`
	Rage    Rage    `json:"rage"`
	Coins   int     `json:"coins"`
	Effects Effects `json:"effects"`
	// Missed counts the turns of a duel that ran out of time.
	Missed int `json:"missed,omitempty"`
}

// Effects are what lingers on a fighter. Extra turns do not wear them down.
type Effects struct {
	// Bleeding and Regeneration take and give Power health as each turn begins.
	Bleeding     Effect `json:"bleeding,omitzero"`
	Regeneration Effect `json:"regeneration,omitzero"`
	// Stun skips a turn. Alert follows it and wards off another, so that nobody is locked out.
	Stun  Effect `json:"stun,omitzero"`
	Alert Effect `json:"alert,omitzero"`
	// Fury adds Power percent to every hit.
	Fury Effect `json:"fury,omitzero"`
	// Gilded makes each coin gem hit for Power.
	Gilded      Effect `json:"gilded,omitzero"`
	DoubleCoins Effect `json:"double_coins,omitzero"`
}

// Effect is active while it has turns left, and is otherwise zero.
type Effect struct {
	Turns int `json:"turns"`
	Power int `json:"power,omitempty"`
}

// renew starts an effect. Effects do not stack: the longer and the stronger stays.
func (e *Effect) renew(turns, power int) { *e = Effect{max(e.Turns, turns), max(e.Power, power)} }

func (e *Effect) wear() {
	e.Turns--
	if e.Turns <= 0 {
		*e = Effect{}
	}
}

// Affords reports whether the fighter has the rage to cast a skill.
func (f *Combatant) Affords(s Skill) bool { return !s.Passive() && f.Rage[s.Element] >= s.Cost }

// points turns a percentage of the fighter's attack into health points.
func (f *Combatant) points(power int) int { return percent(f.Attack, power) }
