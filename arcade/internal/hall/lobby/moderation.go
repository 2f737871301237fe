package lobby

import (
	"slices"

	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/keys"
)

var errNoSuchRoom = words.Error("no room has that code; it may have closed")

// RemoveChat removes a player's chat from every room, and the names that they gave to rooms.
func (s *Service) RemoveChat(player who.Player) {
	s.mu.Lock()
	defer s.unlock()
	for _, r := range s.rooms {
		lines := len(r.chat)
		r.chat = slices.DeleteFunc(r.chat, func(line ChatLine) bool { return line.Speaker == player })
		if named := r.namer.Player == player; named || len(r.chat) < lines {
			if named {
				r.Name, r.namer = r.Cabinet.Title.String(), who.Contestant{}
			}
			s.changed(r)
		}
	}
}

// Shut closes a room, and returns its game, if it has one. Nobody forfeits, so the caller must void that.
func (s *Service) Shut(code string) (game string, err error) {
	s.mu.Lock()
	defer s.unlock()
	r := s.rooms[keys.CleanCode(code)]
	if r == nil {
		return "", errNoSuchRoom
	}
	if r.match != nil {
		game, r.match.begun = r.match.game, false
	}
	seats := slices.Clone(r.seats)
	for _, st := range seats {
		s.notify(st.visit, notice.Unseated{Why: words.Error("an operator has closed this room")})
		st.ready, st.visit = false, 0
	}
	for _, st := range seats {
		if st.BuiltIn == nil {
			s.vacate(st.Player, 0, nil)
		}
	}
	return game, nil
}

// Hold keeps matches from starting, or lets them start again.
func (s *Service) Hold(held bool) {
	s.mu.Lock()
	defer s.unlock()
	s.held = held
	for _, r := range s.rooms {
		s.startIfReady(r)
	}
}

// Held reports whether matches are being kept from starting.
func (s *Service) Held() bool {
	s.mu.Lock()
	defer s.unlock()
	return s.held
}

// Matches counts those that are due, running or waiting to be stored.
func (s *Service) Matches() int {
	s.mu.Lock()
	defer s.unlock()
	return len(s.matches)
}

// Evidence is something that was said, with what led up to it.
type Evidence struct {
	Line    ChatLine
	Context []string
}

// Evidence finds a line in the chat of the player's room or, for the zero line, the name of a room that they can see.
func (cl Client) Evidence(code string, line ChatLine) (e Evidence, err error) {
	const contextLines = 6
	s, c := cl.service, cl.caller()
	s.mu.Lock()
	defer s.unlock()
	r := s.rooms[code]
	switch {
	case r == nil || s.roomOf[c.Player] != r && (!r.Listed || line != ChatLine{}):
		return e, errNoSuchRoom
	case line == ChatLine{}:
		return Evidence{Line: ChatLine{r.namer.Name, r.Name, r.namer.Player}}, nil
	}
	i := slices.Index(r.chat, line)
	if i < 0 {
		return e, words.Error("that line is gone")
	}
	for _, said := range r.chat[max(i+1-contextLines, 0) : i+1] {
		e.Context = append(e.Context, said.From+": "+said.Text)
	}
	e.Line = line
	return e, nil
}
