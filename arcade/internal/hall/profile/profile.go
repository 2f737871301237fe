// Package profile shows what is known of a player: their public side to anyone, and
// all of it to themselves. It keeps no state.
package profile

import (
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/hall/catalog"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/races"
	"gemfall/arcade/internal/hall/replays"
	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/limit"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Service is safe for concurrent use.
type Service struct {
	Store    *storage.Store
	Accounts *account.Service
	Catalog  *catalog.Service
	Awards   awards.Service
	Replays  *replays.Service
	Heavy    *limit.Heavy
	// ProgressOf returns an account's standing now.
	ProgressOf func(*storage.Account) cabinet.Progress
}

// Profile is what anyone may know of a player.
type Profile struct {
	Name   string    `json:"name"`
	Bot    bool      `json:"bot"`
	Region string    `json:"region,omitempty"`
	Since  time.Time `json:"since"`
	Played int       `json:"played"`
	Boards []Placing `json:"boards"`
	Recent []Game    `json:"recent"`
	Avatar string    `json:"avatar,omitempty"`
	// Badges names those earned, and Ladders the highest opponent beaten, by the cabinet's title.
	Badges  []words.Text          `json:"badges"`
	Ladders map[words.Text]string `json:"ladders"`
}

// Placing is a player's place on one of the main boards.
type Placing struct {
	Board cabinet.BoardName `json:"board"`
	Title words.Text        `json:"title"`
	cabinet.Row
	Of int `json:"of"`
}

// Game is a line of a player's history, with its title in words.
type Game struct {
	storage.Summary
	Title words.Text `json:"title"`
}

func history(a *storage.Account) []Game {
	games := []Game{}
	for _, summary := range a.Recent {
		games = append(games, Game{summary, words.Ref(summary.Title).Text()})
	}
	return games
}

// Profile finds a player by name. One who is banned has none.
func (s *Service) Profile(name string) (Profile, error) {
	a, err := s.Accounts.Named(name)
	if err != nil {
		return Profile{}, err
	}
	if a.Hidden {
		return Profile{}, account.ErrNoPlayer
	}
	return s.describe(a), nil
}

func (s *Service) describe(a *storage.Account) Profile {
	profile := Profile{
		Name:    a.Name,
		Bot:     a.Bot,
		Region:  a.Region,
		Since:   a.Created,
		Played:  a.Played,
		Boards:  []Placing{},
		Recent:  history(a),
		Avatar:  a.Settings.Avatar,
		Badges:  []words.Text{},
		Ladders: map[words.Text]string{},
	}
	progress := s.ProgressOf(a)
	for _, board := range s.Catalog.MainBoards() {
		if row, total, ok := progress.Standing(board.Name); ok && !board.Teams {
			profile.Boards = append(profile.Boards, Placing{board.Name, board.Title, row, total})
		}
	}
	for _, badge := range s.Awards.BadgesOf(progress) {
		if badge.Earned() {
			profile.Badges = append(profile.Badges, badge.Name)
		}
	}
	for _, c := range s.Catalog.Cabinets() {
		if c.Match != nil && awards.Climbed(progress, c) > 0 {
			profile.Ladders[c.Title] = c.Match.Rung(awards.Climbed(progress, c)).Name
		}
	}
	return profile
}

// Client is one visit's.
type Client struct {
	Service *Service
	Caller  func() who.Caller
	Session *account.Session
	Friends friends.Client
	Races   races.Client
	Turns   interface {
		Export() ([]turns.Exported, error)
	}
	// InRoom reports whether a player has a seat in one.
	InRoom func(who.Player) bool
}

// Profile returns the player's own public side, or that of the one with a name.
func (cl Client) Profile(name string) (Profile, error) {
	if name == "" || name == cl.Session.Name() {
		return cl.Service.describe(cl.Session.Current()), nil
	}
	return cl.Service.Profile(name)
}

// Regions lists what a player may play for.
func (cl Client) Regions() []string { return cl.Service.Catalog.Regions() }

// SetRegion chooses the player's region, or none. Stars stay where they were won.
func (cl Client) SetRegion(region string) error {
	if region != "" && !slices.Contains(cl.Regions(), region) {
		return words.Errorf("there is no region %.40q", region)
	}
	return cl.Service.Accounts.Update(cl.Caller().Player, func(a *storage.Account) error {
		a.Region = region
		return nil
	})
}

// EnableBot turns an account that has played nothing into a bot's, for good.
func (cl Client) EnableBot() error {
	if c := cl.Caller(); !c.Bot && c.Player.Account() != 0 && cl.InRoom(c.Player) {
		return words.Error("this account is in a room as a person; leave the room first")
	}
	return cl.Session.BecomeBot()
}
