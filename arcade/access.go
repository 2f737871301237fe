package arcade

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"

	"gemfall/arcade/internal/hall/access"
	"gemfall/arcade/internal/hall/ranking"
	"gemfall/arcade/internal/tui"
	"gemfall/keys"
)

func (c Config) readAccess() (lists access.Lists, warnings []string, err error) {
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
	lists.Admins, errs[0] = read("--admin-keys", c.AdminKeys)
	lists.Allowed, errs[1] = read("--allow-keys", c.AllowKeys)
	if lists.Allowed.HasCommands() {
		warnings = append(warnings, "--allow-keys "+c.AllowKeys+": command= is enforced only on operators' keys")
	}
	return lists, warnings, errors.Join(errs[:]...)
}

// Reload reads all the files that the settings name again, and ends the visits
// that the keys no longer allow. If any file is bad, nothing changes.
func (s *Server) Reload() error {
	_, err := s.reload()
	return err
}

func (s *Server) reload() (found string, err error) {
	s.reloading.Lock()
	defer s.reloading.Unlock()
	files, err := s.config.readFiles()
	if err != nil {
		return "", fmt.Errorf("nothing has changed, and the old keys still hold: %w", err)
	}
	lists, warnings := files.access, files.warnings
	if err := s.hall.Reload(lists, files.content); err != nil {
		return "", fmt.Errorf("the keys are new, but the totals could not be counted again; reload once more: %w", err)
	}
	s.cabinets.Store(new(withRemoved(files.cabinets, *s.cabinets.Load())))
	found = fmt.Sprintf("Admin keys: %d.", len(lists.Admins))
	if lists.Allowed != nil {
		found += fmt.Sprintf(" Allowed keys: %d.", len(lists.Allowed))
	}
	s.log.Info("keys reloaded, and the other files", "admins", len(lists.Admins), "allowed", len(lists.Allowed))
	s.warn(warnings)
	if len(warnings) > 0 {
		found += " Warning: " + strings.Join(warnings, "; ")
	}
	return found, nil
}

// previewReload reads the files as a reload would, and puts nothing in place.
func (s *Server) previewReload() ([]ranking.Change, error) {
	files, err := s.config.readFiles()
	if err != nil {
		return nil, fmt.Errorf("a reload would be refused: %w", err)
	}
	now := s.hall.Access.Lists()
	changes := slices.Concat(
		keyChanges("operator's key", now.Admins, files.access.Admins),
		keyChanges("allowed key", now.Allowed, files.access.Allowed),
		s.hall.Boards.Changes(files.content),
	)
	for _, warning := range files.warnings {
		changes = append(changes, ranking.Change{What: "warning: " + warning})
	}
	return changes, nil
}

func keyChanges(kind string, before, after keys.Set) (changes []ranking.Change) {
	both := slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(after)))
	slices.Sort(both)
	for _, key := range slices.Compact(both) {
		switch what := "the " + kind + " " + key; {
		case before[key] == nil:
			changes = append(changes, ranking.Change{What: what + " is added"})
		case after[key] == nil:
			changes = append(changes, ranking.Change{What: what + " is removed"})
		case !reflect.DeepEqual(before[key], after[key]):
			changes = append(changes, ranking.Change{What: what + " gets other options"})
		}
	}
	return changes
}

// withRemoved adds to some cabinets the earlier ones that they lack.
func withRemoved(cabinets, earlier []*tui.Cabinet) []*tui.Cabinet {
	for _, old := range earlier {
		if !slices.ContainsFunc(cabinets, func(c *tui.Cabinet) bool { return c.Name == old.Name }) {
			removed := *old
			removed.Removed = true
			cabinets = append(cabinets, &removed)
		}
	}
	return cabinets
}
