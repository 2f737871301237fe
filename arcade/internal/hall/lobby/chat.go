package lobby

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
)

const (
	chatLines  = 5
	chatPeriod = 10 * time.Second
	chatKept   = 40
)

// ChatLine is something said in a room.
type ChatLine struct {
	From, Text string
	Speaker    who.Player
}

// MayChat says why the player cannot chat, if they cannot.
func (cl Client) MayChat() error {
	switch {
	case cl.service.config.NoChat:
		return words.Error("chat is turned off in this arcade")
	case cl.caller().Player.Account() == 0:
		return words.Error("guests cannot chat")
	case cl.caller().Account.Muted:
		return words.Error("an operator has muted you")
	}
	return nil
}

// Say adds a line to the chat of the player's room.
func (cl Client) Say(text string) error {
	text = strings.TrimSpace(text)
	err := cmp.Or(cl.MayChat(), usertext.CheckLine("chat", text), cl.service.config.CheckWords(text))
	if err != nil || text == "" {
		return err
	}
	if s := cl.service; !s.chatter.Allow(fmt.Sprint(cl.caller().Player)) {
		return s.config.Meter.Refusal("chat_rate", words.Error("you are chatting too fast; wait a moment"))
	}
	return cl.inRoom(func(r *room, st *seat) error {
		r.chat = append(r.chat[max(len(r.chat)-chatKept+1, 0):], ChatLine{st.Label(), text, st.Player})
		return nil
	})
}
