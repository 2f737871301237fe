package hall

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	// MaxChatLength is the most characters in a line of chat.
	MaxChatLength = 200
	chatLines     = 5
	chatPeriod    = 10 * time.Second
	chatKept      = 40
)

// ChatLine is something said in a room.
type ChatLine struct {
	From, Text string
	// Speaker is the [Contestant.Identity] of whoever said it.
	Speaker string
}

// MayChat says why the player cannot chat, if they cannot.
func (p *Player) MayChat() error {
	switch {
	case p.hall.config.NoChat:
		return errors.New("chat is turned off in this arcade")
	case p.Guest():
		return errors.New("guests cannot chat")
	}
	return nil
}

// checkLine refuses what cannot be shown to others as one line of free text.
func checkLine(what, text string) error {
	if utf8.RuneCountInString(text) > MaxChatLength {
		return fmt.Errorf("a line has at most %d characters", MaxChatLength)
	}
	return checkText(what, text)
}

// Say adds a line to the chat of the player's room.
func (p *Player) Say(text string) error {
	text = strings.TrimSpace(text)
	if err := cmp.Or(p.MayChat(), checkLine("chat", text)); err != nil || text == "" {
		return err
	}
	if !p.hall.chatter.Allow(p.person().identity()) {
		return p.hall.refuse("chat_rate", errors.New("you are chatting too fast; wait a moment"))
	}
	return p.atTable(func(t *table, c *chair) error {
		t.chat = append(t.chat[max(len(t.chat)-chatKept+1, 0):], ChatLine{c.Label(), text, c.Identity()})
		return nil
	})
}
