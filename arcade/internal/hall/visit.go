package hall

import (
	"context"
	"io"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/agenda"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/hall/contests"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/matches"
	"gemfall/arcade/internal/hall/moderation"
	"gemfall/arcade/internal/hall/notice"
	"gemfall/arcade/internal/hall/play"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/hall/profile"
	"gemfall/arcade/internal/hall/races"
	"gemfall/arcade/internal/hall/raid"
	"gemfall/arcade/internal/hall/replays"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/hall/workshop"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Visit is one terminal or command, with its client of each service. Only what wires
// pages and commands holds it; each of those is given the few operations that it declares.
type Visit struct {
	Visitor who.Visitor
	Public
	Account  *account.Session
	Agenda   agenda.Client
	Awards   awards.Client
	Contests contests.Client
	Friends  friends.Client
	Games    play.Client
	Matches  matches.Client
	Profile  profile.Client
	Races    races.Client
	Raid     raid.Client
	Replays  *replays.Client
	Reports  moderation.Reporter
	Rooms    lobby.Client
	Turns    turns.Client
	Workshop workshop.Client

	hall *Hall
	here *presence.Visit
}

// Connect lets a visitor in, or says why not. The caller must Close the visit.
func (h *Hall) Connect(ctx context.Context, visitor who.Visitor) (*Visit, error) {
	return h.connect(ctx, visitor, h.Access.Admit)
}

// Vouch links a browser with a code, whether or not it would be let in so far.
func (h *Hall) Vouch(ctx context.Context, visitor who.Visitor, code string) error {
	v, err := h.connect(ctx, visitor, func(who.Visitor) error { return nil })
	if err != nil {
		return err
	}
	defer v.Close()
	if err := v.Account.Banned(); err != nil {
		return err
	}
	return v.Account.Link(code, false)
}

// Export writes all that is stored about a visitor's account.
func (h *Hall) Export(ctx context.Context, visitor who.Visitor, w io.Writer) error {
	v, err := h.Connect(ctx, visitor)
	if err != nil {
		return err
	}
	defer v.Close()
	return v.Profile.Export(w)
}

// LanguageOf returns the language that a key's player has chosen, if they have.
func (h *Hall) LanguageOf(key string) (language *words.Language, chosen bool) {
	a, err := h.config.Store.AccountByKey(key)
	if err != nil {
		return nil, false
	}
	return words.Tagged(a.Settings.Language)
}

// Onlooker is the progress of someone who has never played.
func (h *Hall) Onlooker() cabinet.Progress { return h.Boards.ProgressOf(new(storage.Account)) }

func (h *Hall) connect(ctx context.Context, visitor who.Visitor, admit func(who.Visitor) error) (*Visit, error) {
	// Arriving comes first: a ban or a new list of keys then either finds the visit, or is found by it.
	here, err := h.presence.Arrive(ctx, visitor)
	if err != nil {
		return nil, err
	}
	v := &Visit{Visitor: visitor, Public: h.Public, hall: h, here: here}
	if err = admit(visitor); err == nil {
		v.Account, err = h.accounts.Admit(here.ID, visitor, h.Access.IsOperator(visitor))
	}
	if err != nil {
		h.presence.Leave(here)
		return nil, err
	}
	h.giveClients(v)
	return v, nil
}

func (h *Hall) giveClients(v *Visit) {
	caller, progress := v.caller, v.Progress
	v.Rooms = h.lobby.Client(caller)
	v.Games = h.games.Client(caller, v.Inbox())
	v.Friends = h.friends.Client(caller)
	v.Reports = h.moderation.Reporter(caller)
	v.Replays = h.Replays.Client(caller, v.Games)
	v.Contests = h.Contests.Client(v.Games)
	v.Awards = awards.Client{Service: h.awards, Progress: progress}
	v.Workshop = h.workshop.Client(caller)
	v.Turns = turns.Client{Service: h.turns, Caller: caller, Friends: v.Friends, Games: v.Games}
	v.Raid = raid.Client{Service: h.raid, Progress: progress}
	v.Agenda = agenda.Client{
		Awards:        v.Awards,
		Cabinets:      h.Catalog.Cabinets,
		Contests:      h.Contests.List,
		Inbox:         v.Friends.Inbox,
		Slow:          v.Turns,
		LevelOfTheDay: v.Workshop.OfTheDay,
		Raid:          v.Raid.Own,
	}
	v.Races = races.Client{Service: h.Races, Caller: caller, Friends: v.Friends, Replays: v.Replays, Games: v.Games}
	v.Matches = matches.Client{
		Progress:       progress,
		Rooms:          v.Rooms,
		Games:          v.Games,
		SendInvitation: v.Friends.Invite,
		Named:          h.accounts.Named,
		Guest:          h.presence.Guest,
	}
	v.Profile = profile.Client{
		Service: h.Profiles,
		Caller:  caller,
		Session: v.Account,
		Friends: v.Friends,
		Races:   v.Races,
		Turns:   v.Turns,
		InRoom:  h.lobby.InRoom,
	}
}

func (v *Visit) caller() who.Caller {
	return who.Caller{
		Contestant: v.Account.Contestant(),
		Account:    v.Account.Current(),
		Visit:      v.here.ID,
		Origin:     v.Visitor.Origin,
		Context:    v.here.Context,
	}
}

// Close ends the visit. Seats are kept for [Grace].
func (v *Visit) Close() {
	h, player := v.hall, v.caller().Player
	h.presence.Leave(v.here)
	for _, sitter := range append(h.lobby.Sitters(v.here.ID), player) {
		h.lobby.VisitEnded(v.here.ID, sitter)
	}
	if player.Account() == 0 {
		h.games.PutAway(player) // a guest cannot come back to it
	}
	v.Account.Close()
}

// Operator returns an operator's powers if the visit's key has them.
func (v *Visit) Operator() (*moderation.Operator, bool) { return v.hall.moderation.Operator(v.Visitor) }

// Context ends when the visit must. Its cause is then a reason to show the player.
func (v *Visit) Context() context.Context { return v.here.Context }

// Inbox holds the visit's notices. The player counts as online while someone listens to it.
func (v *Visit) Inbox() *notice.Inbox { return &v.here.Inbox }

// SetLive says whether the visit wants [notice.LobbyChanged].
func (v *Visit) SetLive(live bool) { v.here.Follow(live) }

// Progress returns the player's standing now.
func (v *Visit) Progress() cabinet.Progress { return v.Boards.ProgressOf(v.Account.Current()) }

// Unfinished returns the plan of the game that the player can resume in a cabinet, if there is one.
func (v *Visit) Unfinished(name string) (cabinet.Plan, bool) {
	for _, game := range v.Games.Unfinished() {
		if game.Cabinet.Name == name {
			return game.Plan, true
		}
	}
	return cabinet.Plan{}, false
}

// Change edits the newest state of the player's progress, as in a purchase.
func (v *Visit) Change(edit func(*cabinet.Ledger) error) error {
	return v.Boards.Change(v.caller().Player, edit)
}
