package hall

import (
	"errors"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/storage"
)

// Profile is what anyone may know of a player.
type Profile struct {
	Name   string            `json:"name"`
	Bot    bool              `json:"bot"`
	Region string            `json:"region,omitempty"`
	Since  time.Time         `json:"since"`
	Played int               `json:"played"`
	Boards []Placing         `json:"boards"`
	Recent []storage.Summary `json:"recent"`
}

// Placing is a player's place on one of the main boards.
type Placing struct {
	Board cabinet.BoardName `json:"board"`
	Title string            `json:"title"`
	cabinet.Row
	Of int `json:"of"`
}

// errNoPlayer says that no account has a name.
var errNoPlayer = errors.New("no player has that name")

func (h *Hall) accountNamed(name string) (*storage.Account, error) {
	account, err := h.store.AccountByName(nameKey(name))
	if errors.Is(err, storage.ErrNotFound) {
		return nil, errNoPlayer
	}
	return account, err
}

// Profile finds a player by name.
func (h *Hall) Profile(name string) (Profile, error) {
	account, err := h.accountNamed(name)
	if err != nil {
		return Profile{}, err
	}
	return h.profile(account), nil
}

// Profile returns the player's public side.
func (p *Player) Profile() Profile { return p.hall.profile(p.account()) }

func (h *Hall) profile(a *storage.Account) Profile {
	profile := Profile{a.Name, a.Bot, a.Region, a.Created, a.Played, []Placing{}, append([]storage.Summary{}, a.Recent...)}
	for _, board := range h.boards {
		if board.Minor() || board.Teams {
			continue
		}
		if row, total, ok := h.Standing(a, board.Name, time.Now()); ok {
			profile.Boards = append(profile.Boards, Placing{board.Name, board.Title, row, total})
		}
	}
	return profile
}

// Export is all that is stored about a player. A seed that is still secret is left out.
type Export struct {
	Name          string           `json:"name"`
	Account       *storage.Account `json:"account"`
	Ban           *storage.Ban     `json:"ban"`
	Replays       []*Replay        `json:"replays"`
	SealedReplays []string         `json:"sealed_replays"`
	Unfinished    *UnfinishedGame  `json:"unfinished"`
}

// UnfinishedGame is the part of a game in progress that gives nothing away.
type UnfinishedGame struct {
	Title   string         `json:"title"`
	Started time.Time      `json:"started"`
	Inputs  []engine.Input `json:"inputs"`
}

// Export gathers all that is stored about the player.
func (p *Player) Export() (*Export, error) {
	h := p.hall
	account, err := p.stored()
	if err != nil {
		return nil, err
	}
	export := &Export{Name: account.Name, Account: account, Replays: []*Replay{}, SealedReplays: []string{}}
	if export.Ban, err = h.store.BanOf(p.Key); errors.Is(err, storage.ErrNotFound) {
		export.Ban = nil
	} else if err != nil {
		return nil, err
	}
	for _, id := range account.Replays() {
		switch replay, err := h.Replay(id); {
		case errors.Is(err, errSealed):
			export.SealedReplays = append(export.SealedReplays, id)
		case errors.Is(err, errNoReplay): // a game that has just ended pushed it out
		case err != nil:
			return nil, err
		default:
			export.Replays = append(export.Replays, replay)
		}
	}
	if g, err := h.load(p.person()); err == nil {
		export.Unfinished = &UnfinishedGame{g.Plan.Title, g.stored.Started, g.stored.Record.Inputs}
	} else if !errors.Is(err, errNoGame) {
		return nil, err
	}
	return export, nil
}
