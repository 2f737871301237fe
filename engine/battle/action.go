package battle

import (
	"fmt"
	"strings"

	"gemfall/engine/match3"
)

// action is a move that has been checked: a skill to cast, or else a move on the board.
type action struct {
	skill Skill
	swap  match3.Move
}

func (a action) isCast() bool { return a.skill.ID != "" }

func (a action) String() string {
	if a.isCast() {
		return "cast " + a.skill.ID
	}
	return a.swap.String()
}

func (c *combat) parse(move string) (a action, err error) {
	switch verb, rest := splitMove(move); verb {
	case "cast":
		a.skill, err = c.castable(rest)
	case "swap", "fire":
		a.swap, err = match3.ParseMove(move)
		if err == nil {
			err = c.board.Check(a.swap)
		}
	default:
		err = fmt.Errorf(`%.64q is not a move: write "swap c4 d4", "fire c4" or "cast SKILL"`, move)
	}
	return a, err
}

func splitMove(move string) (verb, rest string) {
	verb, rest, _ = strings.Cut(strings.Join(strings.Fields(strings.ToLower(move)), " "), " ")
	return verb, rest
}

func (c *combat) clears(a action) bool { return a.isCast() || c.board.Preview(a.swap).Steps > 0 }

func (c *combat) casts() (actions []action) {
	for _, s := range c.me().Skills {
		if !c.hasCast && c.me().Affords(s) {
			actions = append(actions, action{skill: s})
		}
	}
	return actions
}

func (c *combat) swaps() (actions []action) {
	for _, move := range c.board.Moves(nil) {
		actions = append(actions, action{swap: move})
	}
	return actions
}
