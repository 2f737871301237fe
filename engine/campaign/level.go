package campaign

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gemfall/engine"
	"gemfall/engine/match3"
)

// Limits on a level's numbers and text.
const (
	maxID       = 999_999
	maxTime     = 3600
	maxMoves    = 999
	maxCount    = 100_000_000
	maxBounty   = 10_000
	maxGoals    = 4
	maxNameSize = 24
	maxTipSize  = 76
)

// Level is a board, a limit and the goals to reach within it.
type Level struct {
	// ID is what progress is kept by. Ids rise through a campaign, perhaps with gaps.
	ID   int    `json:"id"`
	Name string `json:"name"`
	// Tip is one line of explanation, or empty.
	Tip string `json:"tip,omitempty"`
	// Translations, like the name and the tip, change nothing in how the level plays.
	Translations []Translation `json:"translations,omitempty"`
	// World counts from 1; see [Worlds].
	World int `json:"world"`
	// Board is the layout, whose empty cells get random gems.
	Board   match3.Grid `json:"board"`
	Colours int         `json:"colours"`
	// The limit is either Time, in seconds, or Moves. The other is 0.
	Time  int    `json:"time,omitempty"`
	Moves int    `json:"moves,omitempty"`
	Goals []Goal `json:"goals,omitempty"`
	// TargetScore is for listings. Only a [ScoreGoal] makes a score count towards winning.
	TargetScore int `json:"targetScore,omitempty"`
	// TwoStars and ThreeStars are final scores, bonus included. If they are 0,
	// stars go by how much of the limit is left.
	TwoStars   int `json:"twoStars,omitempty"`
	ThreeStars int `json:"threeStars,omitempty"`
	// Seekers makes a 2×2 square clear, and leave a seeker.
	Seekers bool `json:"seekers,omitempty"`
	// Boss, if set, comes with a [BossGoal].
	Boss *Boss `json:"boss,omitempty"`
	// Hard marks the level on the map, and changes nothing else.
	Hard bool `json:"hard,omitempty"`
}

// Type names the kind of the level's goals, or is "mixed".
func (l Level) Type() string {
	kind := ScoreGoal
	for i, goal := range l.Goals {
		if i > 0 && goal.Kind != kind {
			return mixedType
		}
		kind = goal.Kind
	}
	return string(kind)
}

const mixedType = "mixed"

// Crates returns how many crates the level starts with, which files call planNum.
func (l Level) Crates() (n int) {
	for _, row := range l.Board {
		for _, cell := range row {
			if cell.Kind == match3.Crate {
				n++
			}
		}
	}
	return n
}

// Pieces lists all that the level has beyond plain gems: on its board, from its generators and from its boss.
func (l Level) Pieces() []match3.Kind {
	kinds := append(l.Board.Kinds(), l.Boss.pieces()...)
	if l.Seekers {
		kinds = append(kinds, match3.Seeker)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// Objective says what to do, as in "Break all crates in 20 moves".
func (l Level) Objective() string {
	goals := make([]string, len(l.Goals))
	for i, goal := range l.Goals {
		goals[i] = goal.String()
		if i > 0 && goal.Kind == GemsGoal && l.Goals[i-1].Kind == GemsGoal {
			goals[i] = strings.TrimPrefix(goals[i], "collect ")
		}
	}
	text := "score all you can"
	if last := len(goals) - 1; last == 0 {
		text = goals[0]
	} else if last > 0 {
		text = strings.Join(goals[:last], ", ") + " and " + goals[last]
	}
	limit := plural(l.Moves, "move")
	if l.Time > 0 {
		limit = plural(l.Time, "second")
	}
	return strings.ToUpper(text[:1]) + text[1:] + " in " + limit
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return grouped(n) + " " + noun + "s"
}

// grouped puts commas between thousands.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// provenSeed is the seed with which every valid level has been dealt once.
var provenSeed engine.Seed

func (l Level) deal(version int, seed engine.Seed) (*match3.Board, error) {
	options := match3.Options{Version: boardVersion(version), Colours: l.Colours, Seekers: l.Seekers}
	return match3.Deal(l.Board, options, seed)
}

// attributeError blames one attribute of a level, by its name in level files.
type attributeError struct{ attribute, problem string }

func (e *attributeError) Error() string { return e.attribute + ": " + e.problem }

func blame(attribute, format string, args ...any) error {
	return &attributeError{attribute, fmt.Sprintf(format, args...)}
}

// check returns the level's first fault.
func (l Level) check() error {
	for _, err := range []error{
		checkRange("id", l.ID, 0, maxID),
		checkText("name", l.Name, maxNameSize),
		checkText("tip", l.Tip, maxTipSize),
		l.checkTranslations(),
		checkRange("world", l.World, 1, len(worlds)),
		checkRange("colours", l.Colours, match3.MinColours, match3.MaxColours),
		checkRange("targetScore", l.TargetScore, 0, maxCount),
		l.checkLimit(),
		l.checkStars(),
	} {
		if err != nil {
			return err
		}
	}
	board, err := l.deal(rulesVersion, provenSeed)
	if err != nil {
		return &boardError{err}
	}
	if err := l.checkBoss(board); err != nil {
		return err
	}
	return l.checkGoals(board)
}

// boardError is a layout that cannot be dealt.
type boardError struct{ cause error }

func (e *boardError) Error() string { return "board: " + e.cause.Error() }
func (e *boardError) Unwrap() error { return e.cause }

func (l Level) checkLimit() error {
	switch {
	case l.Time == 0 && l.Moves == 0:
		return blame("time", "the level has no limit: give time or moves")
	case l.Time != 0 && l.Moves != 0:
		return blame("moves", "a level is limited by time or by moves, not both")
	case l.Time != 0:
		return checkRange("time", l.Time, 1, maxTime)
	}
	return checkRange("moves", l.Moves, 1, maxMoves)
}

func (l Level) checkStars() error {
	switch {
	case l.TwoStars == 0 && l.ThreeStars == 0:
		return nil
	case l.TwoStars <= 0:
		return blame("twoStars", "give a score above 0, or leave out threeStars too")
	case l.ThreeStars <= l.TwoStars:
		return blame("threeStars", "give a score above that of twoStars, %d", l.TwoStars)
	}
	return checkRange("threeStars", l.ThreeStars, 1, maxCount)
}

func checkRange(attribute string, n, least, most int) error {
	if n < least || n > most {
		return blame(attribute, "%d is out of range: give %d to %d", n, least, most)
	}
	return nil
}

// checkText keeps out whatever could act on a terminal instead of showing there.
func checkText(attribute, text string, most int) error {
	if n := utf8.RuneCountInString(text); n > most {
		return blame(attribute, "it has %d characters, and at most %d fit", n, most)
	}
	for _, char := range text {
		if unicode.In(char, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return blame(attribute, "it holds the control character %U", char)
		}
	}
	return nil
}
