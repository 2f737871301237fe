package workshop

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	making "gemfall/engine/workshop"
)

// bots is the screen on which the bots play the editor's level. Closing it stops them.
type bots struct {
	editor *editor
	// work does one slice. Only its goroutine touches the trial.
	work   tea.Cmd
	stop   context.CancelFunc
	report making.Report
	slices int
	done   bool
}

// worked is the answer to one slice.
type worked struct {
	by     *bots
	report making.Report
	more   bool
	err    error
}

func newBots(e *editor) *bots {
	ctx, stop := context.WithCancel(context.Background())
	trial, levels := making.NewTrial(e.Level(), true), e.pages.Levels
	b := &bots{editor: e, stop: stop, report: trial.Report()}
	b.work = func() tea.Msg {
		more, err := levels.Work(ctx, trial.Step)
		return worked{b, trial.Report(), more, err}
	}
	return b
}

// Close makes the screen a [tui.Closer].
func (b *bots) Close() { b.stop() }

func (b *bots) Update(msg tea.Msg) tea.Cmd {
	answer, isAnswer := msg.(worked)
	switch {
	case msg == tui.Shown{} && b.slices == 0:
		b.slices++
		return b.work
	case isAnswer && answer.by == b:
		b.report = answer.report
		b.slices++
		b.done = b.editor.pages.Failed(answer.err) || !answer.more || b.slices > workshop.MaxSlices
		if !b.done {
			return b.work
		}
	case tui.Pressed(msg) == "esc":
		return b.editor.pages.Pop()
	case tui.Chosen(msg) && b.done:
		return b.action().Do()
	}
	return nil
}

func (b *bots) action() tui.Item {
	e := b.editor
	if b.report.Advice == (making.Advice{}) {
		return tui.Item{Label: "Back to the editor", Do: e.pages.Pop}
	}
	return tui.Item{Label: "Use these", Do: func() tea.Cmd {
		return tea.Batch(e.change(b.report.Advice.Apply), e.pages.Pop())
	}}
}

func (b *bots) Chrome() tui.Chrome {
	if !b.done {
		chrome := b.editor.pages.chrome("Bots")
		chrome.Back = "stop"
		return chrome
	}
	return b.editor.pages.chrome("Bots", tui.Key{Name: "enter", Does: "choose"})
}

func (b *bots) Draw(c term.Canvas) {
	card := tui.Card(tui.Starry(c, tui.DialogWidth, 15), "The bots play your level", tint)
	if !b.done {
		tui.Meter(tui.Rows(card, 5, 1), b.report.Played, b.report.Games, tint)
		card.Center(7, c.Sayf("%d of %d games", b.report.Played, b.report.Games), tui.Plain)
		return
	}
	level, advice := b.editor.Level(), b.report.Advice
	grade := grades[workshop.GradeOf(b.report.WinRate)]
	card.Text(0, 1, c.Sayf("As it is, with %s", limitOf(level, making.Limit(level))), tui.Note.Bold())
	tui.Pair(card, 2, "A casual bot wins", words.Format("%d%%", b.report.WinRate), tui.Bright)
	tui.Pair(card, 3, "Grade", grade.word, term.Fg(grade.color).Bold())
	tui.Button(tui.Rows(card, card.H-1, 1), b.action())
	if advice == (making.Advice{}) {
		card.Paragraph(5, c.Say("The bots have no advice: they did not win even with a long limit, "+
			"or the level takes them too long. Try smaller goals or fewer colours."), tui.Plain)
		return
	}
	card.Text(0, 5, c.Say("They advise"), tui.Note.Bold())
	tui.Pair(card, 6, "Limit", limitOf(level, advice.Limit), tui.Bright)
	tui.Pair(card, 7, "A casual bot then wins", words.Format("%d%%", advice.WinRate), tui.Bright)
	tui.Pair(card, 8, "Two stars at", words.Format("%d", advice.TwoStars), tui.Bright)
	tui.Pair(card, 9, "Three stars at", words.Format("%d", advice.ThreeStars), tui.Bright)
}
