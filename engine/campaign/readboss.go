package campaign

import (
	"cmp"
	"errors"
)

// usualActWait is how many moves a boss waits before an act that does not say.
const usualActWait = 3

// readBoss reads the level's <boss>, if it has one, and adds the goal of beating it.
func (r *levelReader) readBoss() error {
	bosses := r.childrenNamed("boss")
	if len(bosses) == 0 {
		return nil
	}
	if len(bosses) > 1 {
		return r.faultIn(bosses[1], errors.New("a level has only one"))
	}
	e := bosses[0]
	a := readAttributes(e, "name", "face", "health", "guard")
	boss := &Boss{
		Name:   cmp.Or(a.values["name"], r.level.Name),
		Face:   cmp.Or(a.word("face"), Faces()[0]),
		Health: a.required("health", 1, maxHealth),
	}
	a.decode("guard", &boss.Guard)
	if a.err != nil {
		return r.faultIn(e, a.err)
	}
	for _, child := range e.children {
		read := boss.readAct
		if child.name == "weak" {
			read = boss.readWeakness
		}
		if err := read(child); err != nil {
			return r.faultIn(child, err)
		}
		r.parts[child.name] = append(r.parts[child.name], child)
	}
	r.level.Boss, r.parts["boss"] = boss, bosses
	r.addGoal(Goal{Kind: BossGoal}, e)
	return nil
}

func (b *Boss) readWeakness(e *element) error {
	a := readAttributes(e, "to", "colour", "damage")
	weakness := Weakness{Kind: a.goalKind("to"), Damage: a.number("damage", 1)}
	a.decode("colour", &weakness.Colour)
	b.Weaknesses = append(b.Weaknesses, weakness)
	return a.err
}

func (b *Boss) readAct(e *element) error {
	a := readAttributes(e, "do", "after", "piece", "layers", "count", "where", "below")
	act := Act{
		Do:     ActKind(a.word("do")),
		After:  a.number("after", usualActWait),
		Layers: a.number("layers", 0),
		Count:  a.number("count", 0),
		Where:  Aim(a.word("where")),
		Below:  a.number("below", 0),
	}
	a.decode("piece", &act.Piece)
	if !a.has("count") && act.Do != ShuffleAct && act.Do != ShiftAct {
		act.Count = 1
	}
	b.Acts = append(b.Acts, act)
	return a.err
}
