package battle

import (
	"slices"

	"gemfall/engine"
)

var (
	errNotYourTurn  = refusal("it is not your turn")
	errNoLine       = refusal("that swap makes no line")
	errPassive      = refusal("%s is passive: it works by itself")
	errTooLittle    = refusal("%s needs %d %s rage, and you have %d")
	errHasCast      = refusal("one skill a turn: now make a match")
	errReady        = refusal("you have chosen; your opponent has not")
	errPicked       = refusal("you have picked %s already")
	errDraftFull    = refusal("you have all %d skills: drop one first")
	errTooManyDrops = refusal("a skill can be dropped at most %d times")
	errNoSuchStage  = refusal("the quest has stages 1 to %d, not %d")
	errStageLocked  = refusal("win stage %d first")
	errGateClosed   = refusal("earn %d stars on %d stages of %s first (%d so far)")
	errSlotsTaken   = refusal("every slot is taken: put a skill down first")
	errAllSlots     = refusal("you have every slot")
	errHighestLevel = refusal("%s is at its highest level")
	errTooDear      = refusal("too few diamonds: the price is %d, and you have %d")
)

// refusalFormats is filled as the package is initialised, and only read afterwards.
var refusalFormats []string

func refusal(format string) func(args ...any) error {
	refusalFormats = append(refusalFormats, format)
	return func(args ...any) error { return engine.Refuse(format, args...) }
}

// Phrases lists the English of the tables and of every refusal, for translators.
func Phrases() []string {
	phrases := slices.Concat(refusalFormats, elementNames[:])
	for _, skill := range skillTable {
		phrases = append(phrases, skill.name, skill.about)
	}
	for _, chapter := range chapterTable {
		phrases = append(phrases, chapter.Name, chapter.Story)
	}
	for _, stage := range stageTable {
		phrases = append(phrases, stage.Monster.Name, stage.Taunt)
	}
	return phrases
}
