package keys

import (
	"errors"
	"fmt"
	"io"
	"net/netip"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"

	"gemfall/engine/textfile"
)

// maxFile, in megabytes, has room for over 20,000 RSA keys, or 100,000 others.
const maxFile = 16

// Set holds keys by their [Fingerprint], with the terms of each line that lists them.
type Set map[string][]Terms

// ErrNotListed says that a [Set] has no line for a key.
var ErrNotListed = errors.New("the key is not listed")

// Check returns nil if any line admits a key from an address at a time.
func (s Set) Check(fingerprint string, from netip.Addr, now time.Time) error {
	err := ErrNotListed
	for _, terms := range s[fingerprint] {
		if err = terms.check(from, now); err == nil {
			break
		}
	}
	return err
}

// Command returns the command= of the first line that admits a key from an address at a time, if that has one.
func (s Set) Command(fingerprint string, from netip.Addr, now time.Time) (command string, forced bool) {
	for _, terms := range s[fingerprint] {
		if terms.check(from, now) != nil {
			continue
		} else if terms.command == nil {
			break
		}
		return *terms.command, true
	}
	return "", false
}

// NeedsTouch reports whether the first line that admits a key from an address at a time lacks no-touch-required.
func (s Set) NeedsTouch(fingerprint string, from netip.Addr, now time.Time) bool {
	for _, terms := range s[fingerprint] {
		if terms.check(from, now) == nil {
			return !terms.noTouch
		}
	}
	return false
}

// HasCommands reports whether any line has a command=.
func (s Set) HasCommands() bool {
	for _, lines := range s {
		if slices.ContainsFunc(lines, func(t Terms) bool { return t.command != nil }) {
			return true
		}
	}
	return false
}

// ReadAuthorized reads a file in OpenSSH's authorized_keys format. A line that
// it cannot honour is an error, because skipping it would lock someone out
// without a word. The warnings name restrictions that do less here than in sshd.
func ReadAuthorized(r io.Reader) (set Set, warnings []string, err error) {
	text, _, err := textfile.Read(r, maxFile)
	if err != nil {
		return nil, nil, err
	}
	set = Set{}
	for i, line := range strings.Split(string(text), "\n") {
		number, line := i+1, strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			return nil, nil, fmt.Errorf(
				"line %d is not a public key; want one line such as \"ssh-ed25519 AAAA… comment\" from a .pub file",
				number,
			)
		}
		if _, ok := key.(*ssh.Certificate); ok {
			return nil, nil, fmt.Errorf(
				"line %d is a certificate, whose limits would be lost; list the key itself",
				number,
			)
		}
		terms, err := readTerms(
			options,
			func(text string) { warnings = append(warnings, fmt.Sprintf("line %d: %s", number, text)) },
		)
		if err != nil {
			return nil, nil, fmt.Errorf("line %d: %w", number, err)
		}
		set[Fingerprint(key)] = append(set[Fingerprint(key)], terms)
	}
	return set, warnings, nil
}
