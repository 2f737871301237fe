package account

import (
	"errors"
	"fmt"
	"time"

	"gemfall/arcade/internal/usertext"
	"gemfall/storage"
)

// Ban keeps every key of an account out, until a time or, if that is zero, for good.
func (s *Service) Ban(id storage.AccountID, reason string, until time.Time) error {
	if err := usertext.Check("a reason", reason); err != nil {
		return err
	}
	if err := s.store.Ban(id, reason, until); err != nil {
		return err
	}
	account, err := s.store.Account(id) // read now, for a key that was linked meanwhile
	if err == nil {
		s.expel(account, 0, banMessage(reason, until))
	}
	return err
}

// Unban lets a player back in, even one whose account is gone.
func (s *Service) Unban(name string) error {
	err := s.store.Unban(usertext.NameKey(name))
	if errors.Is(err, storage.ErrNotFound) {
		return errors.New("nobody of that name is banned")
	}
	return err
}

func (s *Service) banOf(key string) error {
	ban, err := s.store.BanOf(key)
	if errors.Is(err, storage.ErrNotFound) {
		return nil
	} else if err != nil {
		return err
	}
	return s.config.Meter.Refusal("banned", banMessage(ban.Reason, ban.Until))
}

func banMessage(reason string, until time.Time) error {
	if until.IsZero() {
		return fmt.Errorf("you are banned from this arcade: %s", reason)
	}
	return fmt.Errorf("you are banned from this arcade until %s: %s", until.UTC().Format("2006-01-02 15:04 MST"), reason)
}
