package ingame

import (
	"regexp"
	"strings"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
)

// mostMovesSaid keeps the list short enough to listen to.
const mostMovesSaid = 30

const gameCommands words.Text = `goals: say how the game stands.
moves: list the legal moves.`

// narrator returns the scene, if it is being spoken.
func (p *game) narrator() (scene tui.Narrator, ok bool) {
	if p.session.Spoken() {
		scene, ok = p.scene.(tui.Narrator)
	}
	return scene, ok
}

func (p *game) narrate(events []engine.Event) {
	if scene, ok := p.narrator(); ok && len(events) > 0 {
		p.session.Narrate(scene.Narrate(events)...)
	}
}

// drawScene leaves out what a reader would only spell.
func (p *game) drawScene(c term.Canvas) {
	if scene, ok := p.narrator(); ok {
		scene.Speak(c)
	} else if c.Look().Spoken {
		tui.Speak(c, "This game runs against a clock, so the reader cannot follow it.")
	} else {
		p.scene.Draw(c)
	}
}

// answer takes a line from the reader. What the scene does not know is a move, as a bot would write it.
func (p *game) answer(line tui.Command) {
	s := p.session
	scene, ok := p.narrator()
	if !ok || p.frame.Paused || p.leaving {
		return
	}
	if reply, ok := scene.Answer(line); ok {
		s.Tell(reply)
		return
	}
	switch {
	case line[0] == "goals":
		s.Repeat()
	case p.stage.Watching() || p.frame.Over:
	case line[0] == "moves":
		s.Tell(p.legalMoves())
	default:
		p.playLine(strings.Join(line, " "))
	}
}

// twoCells is a swap as people shorten it.
var twoCells = regexp.MustCompile(`^(?:swap ?)?([a-z]\d+)[ ,-]*([a-z]\d+)$`)

func (p *game) playLine(line string) {
	err := p.move(twoCells.ReplaceAllString(line, "swap $1 $2"))
	// The rules quote what they cannot parse, and explain it for bots, in English only.
	if err == nil || !strings.HasPrefix(err.Error(), `"`) {
		p.session.Failed(err)
		return
	}
	p.session.Tell("That is not a move or a command. Type moves to hear the moves, or help for more.")
}

func (p *game) legalMoves() words.Text {
	_, moves := p.viewer.Turn()
	if len(moves) == 0 {
		return "You have no move now."
	}
	var said []words.Text
	for _, move := range moves[:min(len(moves), mostMovesSaid)] {
		said = append(said, words.Verbatim(move))
	}
	if more := len(moves) - mostMovesSaid; more > 0 {
		said = append(said, words.Format("and %d more", more))
	}
	return words.Plural(len(moves), "%d move: %s.", "%d moves: %s.", len(moves), words.List(said...))
}
