package tui

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/words"
)

// The screens are laid out for a window of this size, which few need to scroll in.
const readerWidth, readerHeight = 100, 60

// An answer waits for frames that are due within settleTime, but for no longer than longestWait in all.
const settleTime, longestWait = 150 * time.Millisecond, 2 * time.Second

// Lines is a client that is spoken to in plain lines, and answers with lines.
type Lines struct {
	In  io.Reader
	Out io.Writer
	// Echo is for a terminal that leaves showing and correcting what is typed to us.
	Echo bool
}

// reader says the same screens that others see. It speaks once each line has been
// answered, and in between only when there is news or something else to choose.
type reader struct {
	*Model
	out   io.Writer
	frame term.Frame
	// said is the page as it was last spoken, and of which screen.
	said   page
	screen Screen
	// asked is when the line came that has not been answered yet, or zero.
	asked time.Time
	// answered lets the next line in, so that a script never runs ahead of the screens.
	answered chan struct{}
}

// StartReader is [StartRemote] for a screen reader. The model's look must be [term.Look.Spoken].
func StartReader(ctx context.Context, m *Model, client Lines, host Host) {
	rd := &reader{Model: m, out: client.Out, asked: time.Now(), answered: make(chan struct{}, 1)}
	m.reader = rd
	r := newRemote(ctx, m, host)
	r.show = func(tea.Msg) (time.Time, tea.Cmd) {
		next, err := rd.speak()
		if err != nil {
			r.end(errLeft) // the client has gone
		}
		return next, nil
	}
	r.msgs <- tea.WindowSizeMsg{Width: readerWidth, Height: readerHeight}
	go r.survive(func() {
		var echo io.Writer
		if client.Echo {
			echo = client.Out
		}
		awaitAnswer := func() bool {
			select {
			case <-rd.answered:
				return true
			case <-r.ctx.Done():
				return false
			}
		}
		for line := range term.ReadLines(r.ctx, client.In, echo) {
			if !awaitAnswer() {
				return
			}
			r.send(typedLine(line))
		}
		awaitAnswer()
		r.send(tea.QuitMsg{})
	})
	r.begin()
}

// speak writes what there is to say, and returns when to look again.
func (r *reader) speak() (next time.Time, err error) {
	s := &r.session
	now := r.page()
	next, answering := r.frame.NextAt(), !r.asked.IsZero()
	unsettled := !next.IsZero() && next.Sub(s.now) <= settleTime && s.now.Sub(r.asked) < longestWait
	changed := s.top() != r.screen || !slices.Equal(now.keys, r.said.keys) || len(now.choices) != len(r.said.choices)
	if s.waiting || unsettled || !answering && !changed && len(s.news) == 0 && len(s.accounts) == 0 {
		return next, nil
	}
	lines := r.lines(now)
	if len(lines) == 0 && answering {
		lines = []string{s.Say("Nothing has changed. Type help to hear what you can type.")}
	}
	r.said, r.screen, r.asked = now, s.top(), time.Time{}
	s.news, s.accounts, s.repeat = nil, nil, false
	if len(lines) > 0 {
		_, err = io.WriteString(r.out, strings.Join(lines, "\n")+"\n")
	}
	if answering {
		r.answered <- struct{}{}
	}
	return next, err
}

// The values of the setting for how much is said of a move. The usual one is "".
const (
	ShortAccounts = "short"
	LongAccounts  = "long"
)

// usualAccount is in lines.
const usualAccount = 3

// lines puts the news first, then the account of a move, and then what has changed on the page.
func (r *reader) lines(now page) (lines []string) {
	s := &r.session
	whole, most := s.top() != r.screen, usualAccount
	changes := slices.DeleteFunc(slices.Clone(now.lines), func(l line) bool {
		return !whole && (!s.repeat || l.isChoice) && slices.Contains(r.said.lines, l)
	})
	switch s.Progress().Settings().Accounts {
	case LongAccounts:
		most = maxUnsaid
	case ShortAccounts:
		most = 1
		if len(s.accounts) > 0 && slices.Equal(now.keys, r.said.keys) {
			changes = changes[:min(len(changes), 1)]
		}
	}
	texts := s.news
	for _, account := range s.accounts {
		texts = append(texts, account[:min(len(account), most)]...)
	}
	for _, text := range texts {
		lines = append(lines, speakable(s.Look(), s.Say(text))...)
	}
	for _, change := range changes {
		lines = append(lines, change.text)
	}
	return lines
}

// typedLine is the message of one line of input.
type typedLine string

// Command is what a player has typed in the reader that means nothing to the reader itself, as lower-case words.
type Command []string

const readerHelp words.Text = `Type the number or the name of a choice, or one of these words.
look: say this page again. An empty line does the same.
back: go back, or pause a game.
more, previous: go on or back in a long list.
length short, length usual, length long: how much is said of each move.
quit: leave. A solo game is kept for your return.`

// take acts on a line.
func (r *reader) take(text string) tea.Cmd {
	s, now := &r.session, r.page()
	r.asked = s.now
	typed := Command(strings.Fields(strings.ToLower(fold(text))))
	whole := strings.Join(typed, " ")
	number, err := strconv.Atoi(whole)
	isNumber, named := err == nil, now.choiceNamed(whole)
	switch {
	case isNumber && number >= 1 && number <= len(now.choices):
		return r.choose(now, number-1)
	case whole == "", whole == "look":
		r.screen = nil
	case whole == "help", whole == "?":
		s.Tell(r.chrome.Commands, readerHelp)
	case whole == "quit":
		r.asked = time.Time{} // the farewell is the answer
		return tea.Quit
	case whole == "back":
		return r.input(tea.KeyPressMsg{Code: tea.KeyEscape})
	case now.hasField:
		erase := tea.KeyPressMsg{Code: 'u', Mod: tea.ModCtrl}
		return tea.Batch(
			r.input(erase),
			r.input(tea.PasteMsg{Content: text}),
			r.input(tea.KeyPressMsg{Code: tea.KeyEnter}),
		)
	case whole == "more":
		return r.input(tea.KeyPressMsg{Code: tea.KeyPgDown})
	case whole == "previous":
		return r.input(tea.KeyPressMsg{Code: tea.KeyPgUp})
	case typed[0] == "length":
		return r.setLength(typed[1:])
	case isNumber:
		s.Tell(words.Format("There is no choice %s. Type look to hear the choices.", words.Verbatim(whole)))
	case named >= 0 && !r.isCommand(whole):
		return r.choose(now, named)
	default:
		return s.top().Update(typed)
	}
	return nil
}

// choose refuses a choice that is no longer the one which the player heard.
func (r *reader) choose(now page, i int) tea.Cmd {
	s := &r.session
	if s.top() != r.screen || i >= len(r.said.choices) || r.said.choices[i].label != now.choices[i].label {
		s.Tell("That choice has changed, so nothing was done.")
		r.screen = nil
		return nil
	}
	return now.choices[i].do()
}

// isCommand reports whether a game explains a word itself, and so has a better answer than its key would give.
func (r *reader) isCommand(word string) bool {
	for line := range strings.Lines(r.session.Say(r.chrome.Commands)) {
		commands, _, _ := strings.Cut(line, ":")
		if slices.Contains(strings.Split(commands, ", "), word) {
			return true
		}
	}
	return false
}

func (r *reader) setLength(arguments []string) tea.Cmd {
	s, lengths := &r.session, map[string]string{"short": ShortAccounts, "usual": "", "long": LongAccounts}
	length, known := lengths[strings.Join(arguments, " ")]
	if !known {
		s.Tell("Type length short, length usual or length long.")
		return nil
	}
	settings := s.Progress().Settings()
	settings.Accounts = length
	return s.SaveSettings(settings, func() tea.Cmd {
		s.Tell("The length is set.")
		return nil
	})
}
