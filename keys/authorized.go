package keys

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnd = regexp.MustCompile(`\r\n?|\n`)

// Set holds keys by their [Fingerprint].
type Set map[string]bool

// ReadAuthorized reads a file in OpenSSH's authorized_keys format. Options are
// accepted and not enforced. A line that is no key is an error, because skipping
// it would lock someone out without a word.
func ReadAuthorized(r io.Reader) (Set, error) {
	set := Set{}
	text, err := io.ReadAll(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	if err != nil {
		return nil, err
	}
	for i, line := range lineEnd.Split(string(text), -1) {
		number, line := i+1, strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			return nil, fmt.Errorf("line %d is not a public key; want one line such as \"ssh-ed25519 AAAA… comment\" from a .pub file", number)
		}
		if slices.Contains(options, "cert-authority") {
			return nil, fmt.Errorf("line %d is a certificate authority, which is not supported; list each key", number)
		}
		set[Fingerprint(key)] = true
	}
	return set, nil
}
