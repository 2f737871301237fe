package moderation

import (
	"errors"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/who"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// IsPlayer reports whether an account has a name, or gave it up lately.
func (o *Operator) IsPlayer(name string) bool {
	_, err := o.config.Accounts.Lately(name)
	return err == nil
}

// onAccount logs an action on an account, and takes back the news about it. A new name is no way out.
func (o *Operator) onAccount(action, name string, act func(who.Player) error, details ...any) error {
	account, err := o.config.Accounts.Lately(name)
	if err == nil {
		err = act(who.Player(account.ID))
	}
	if err == nil {
		o.config.Presence.Retract(who.Player(account.ID))
	}
	return o.Logged(action, err, append([]any{"name", name}, details...)...)
}

// Kick ends the visits of a player or guest, who may come back.
func (o *Operator) Kick(name string) error {
	guest, _ := o.config.Presence.Guest(name)
	player := guest.Player
	if account, err := o.config.Accounts.Lately(name); err == nil {
		player = who.Player(account.ID)
	}
	visits := o.config.Presence.Of(player)
	if player == 0 || len(visits) == 0 {
		return o.Logged("kick", errors.New("nobody of that name is connected"), "name", name)
	}
	for _, visit := range visits {
		visit.Dismiss(words.Error("an operator has disconnected you"))
	}
	o.config.Games.PutAway(player)
	o.config.Lobby.Evict(player)
	return o.Logged("kick", nil, "name", name)
}

// Rename gives a player another name, which they must keep for a while.
func (o *Operator) Rename(name, to string) error {
	return o.onAccount(
		"rename",
		name,
		func(player who.Player) error { return o.config.Accounts.Impose(player, to) },
		"to",
		to,
	)
}

// Mute stops or allows a player's chat, names for rooms, and words in levels.
func (o *Operator) Mute(name string, muted bool) error {
	action := "unmute"
	if muted {
		action = "mute"
	}
	return o.onAccount(action, name, func(player who.Player) error {
		err := o.config.Accounts.Update(player, func(account *storage.Account) error {
			account.Muted = muted
			return nil
		})
		if err == nil && muted {
			o.config.Lobby.RemoveChat(player)
		}
		if err != nil {
			return err
		}
		return o.config.Workshop.Mute(player.Account(), muted)
	})
}

// RemoveScore takes a player off a board, and leaves their progress.
func (o *Operator) RemoveScore(name string, boardName cabinet.BoardName) error {
	return o.onAccount("remove-score", name, func(player who.Player) error {
		board, err := o.config.Boards.Board(boardName)
		if err != nil {
			return err
		}
		return o.config.Boards.RemoveScore(player, board)
	}, "board", boardName)
}

// Purge takes a player off every board, and leaves their progress.
func (o *Operator) Purge(name string) error { return o.onAccount("purge", name, o.config.Boards.Purge) }

// ResetBoard takes everyone off a board, and leaves their progress.
func (o *Operator) ResetBoard(name cabinet.BoardName) error {
	board, err := o.config.Boards.Board(name)
	if name == "" {
		err = errors.New("name the board to reset")
	} else if err == nil {
		err = o.config.Boards.Reset(board)
	}
	return o.Logged("reset-board", err, "board", name)
}
