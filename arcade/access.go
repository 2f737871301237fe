package arcade

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"gemfall/arcade/internal/hall"
	"gemfall/keys"
)

func (c Config) readAccess() (access hall.Access, warnings []string, err error) {
	read := func(flag, path string) (keys.Set, error) {
		return readFile(flag, path, func(file io.Reader) (keys.Set, error) {
			set, found, err := keys.ReadAuthorized(file)
			for _, warning := range found {
				warnings = append(warnings, fmt.Sprintf("%s %s: %s", flag, path, warning))
			}
			return set, err
		})
	}
	var errs [2]error
	access.Admins, errs[0] = read("--admin-keys", c.AdminKeys)
	access.Allowed, errs[1] = read("--allow-keys", c.AllowKeys)
	return access, warnings, errors.Join(errs[:]...)
}

// Reload reads the files of AdminKeys and AllowKeys again, and ends the visits
// that they no longer allow. If either is bad, nothing changes.
func (s *Server) Reload() error {
	_, err := s.reload()
	return err
}

func (s *Server) reload() (found string, err error) {
	s.reloading.Lock()
	defer s.reloading.Unlock()
	access, warnings, err := s.config.readAccess()
	if err != nil {
		return "", fmt.Errorf("the old keys still hold: %w", err)
	}
	s.hall.SetAccess(access)
	found = fmt.Sprintf("Admin keys: %d.", len(access.Admins))
	if access.Allowed != nil {
		found += fmt.Sprintf(" Allowed keys: %d.", len(access.Allowed))
	}
	s.log.Info("keys reloaded", "admins", len(access.Admins), "allowed", len(access.Allowed))
	s.warn(warnings)
	if len(warnings) > 0 {
		found += " Warning: " + strings.Join(warnings, "; ")
	}
	return found, nil
}
