package hall

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/social"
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
	Avatar string            `json:"avatar,omitempty"`
	// Badges names those earned, and Ladders the highest opponent beaten, by the cabinet's title.
	Badges  []string          `json:"badges"`
	Ladders map[string]string `json:"ladders"`
}

// Placing is a player's place on one of the main boards.
type Placing struct {
	Board cabinet.BoardName `json:"board"`
	Title string            `json:"title"`
	cabinet.Row
	Of int `json:"of"`
}

// Profile finds a player by name.
func (h *Hall) Profile(name string) (Profile, error) {
	account, err := h.accounts.Named(name)
	if err != nil {
		return Profile{}, err
	}
	return h.profile(account), nil
}

// Profile returns the player's own public side, or that of the one with a name.
func (v *Visit) Profile(name string) (Profile, error) {
	if name == "" || name == v.Account.Name() {
		return v.hall.profile(v.Account.State()), nil
	}
	return v.hall.Profile(name)
}

func (h *Hall) profile(a *storage.Account) Profile {
	profile := Profile{
		Name: a.Name, Bot: a.Bot, Region: a.Region, Since: a.Created, Played: a.Played,
		Boards: []Placing{}, Recent: append([]storage.Summary{}, a.Recent...), Avatar: a.Settings.Avatar, Badges: []string{}, Ladders: map[string]string{},
	}
	progress := h.progressOf(a)
	for _, board := range h.Boards.Main() {
		if row, total, ok := progress.Standing(board.Name); ok && !board.Teams {
			profile.Boards = append(profile.Boards, Placing{board.Name, board.Title.String(), row, total})
		}
	}
	for _, badge := range social.Badges(progress, h.Cabinets()) {
		if badge.Earned() {
			profile.Badges = append(profile.Badges, badge.Name)
		}
	}
	for _, c := range h.Cabinets() {
		if c.Match != nil && social.Climbed(progress, c) > 0 {
			profile.Ladders[c.Title.String()] = c.Match.Rung(social.Climbed(progress, c)).Name
		}
	}
	return profile
}
