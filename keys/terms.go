package keys

import (
	"errors"
	"fmt"
	"net/netip"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
)

// Terms are the options of one authorized_keys line. The zero value admits its
// key from anywhere, for ever.
type Terms struct {
	from    []source // nil means anywhere
	expires time.Time
	command *string
	noTouch bool
}

func (t Terms) check(from netip.Addr, now time.Time) error {
	matches := func(negated bool) bool {
		return slices.ContainsFunc(t.from, func(s source) bool { return s.negated == negated && s.matches(from) })
	}
	switch {
	case !t.expires.IsZero() && now.After(t.expires):
		return errors.New("its expiry-time has passed")
	case t.from != nil && (!matches(false) || matches(true)):
		return errors.New("its from= does not allow this address")
	}
	return nil
}

// readTerms knows every option of sshd(8), so that a misspelt restriction is not taken for a harmless one.
func readTerms(options []string, warn func(string)) (t Terms, err error) {
	var unenforced []string
	for _, option := range options {
		name, value, _ := strings.Cut(option, "=")
		switch name, value = strings.ToLower(name), strings.Trim(value, `"`); name {
		case "from":
			if t.from != nil {
				return t, errors.New("from= is given twice; put commas between the addresses")
			}
			t.from, err = readSources(value, warn)
		case "expiry-time":
			var end time.Time
			end, err = readExpiry(value)
			if t.expires.IsZero() || end.Before(t.expires) {
				t.expires = end
			}
		case "cert-authority", "principals":
			err = errors.New("a certificate authority is not supported; list each key")
		case "verify-required":
			err = errors.New("verify-required cannot be checked here; remove it to admit the key without a PIN")
		case "command":
			if t.command != nil {
				return t, errors.New("command= is given twice")
			}
			_, quoted, _ := strings.Cut(option, "=")
			t.command = new(strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(quoted, `"`), `"`), `\"`, `"`))
		case "touch-required", "no-touch-required":
			t.noTouch = name == "no-touch-required"
		case "no-pty", "restrict":
			unenforced = append(unenforced, name)
		case "agent-forwarding",
			"no-agent-forwarding",
			"port-forwarding",
			"no-port-forwarding",
			"x11-forwarding",
			"no-x11-forwarding",
			"permitlisten",
			"permitopen",
			"tunnel",
			"user-rc",
			"no-user-rc",
			"environment",
			"pty",
			"no-verify-required":
			// These grant something, or forbid what is never offered.
		default:
			err = fmt.Errorf("%.40q is not an option of authorized_keys", name)
		}
		if err != nil {
			return t, err
		}
	}
	if unenforced != nil && t.command == nil {
		warn(strings.Join(unenforced, ", ") + " not enforced: the key may still open a terminal and choose its command")
	}
	return t, nil
}

func readExpiry(value string) (time.Time, error) {
	digits, zone := strings.TrimSuffix(strings.ToUpper(value), "Z"), time.Local
	if len(digits) < len(value) {
		zone = time.UTC
	}
	for _, layout := range []string{"20060102", "200601021504", "20060102150405"} {
		if end, err := time.ParseInLocation(layout, digits, zone); err == nil && end.Unix() > 0 {
			return end, nil
		}
	}
	return time.Time{}, fmt.Errorf("expiry-time %.40q is not YYYYMMDD or YYYYMMDDHHMM[SS], with Z for UTC", value)
}

// source is one pattern of from=: a network, or an address with wildcards.
type source struct {
	negated  bool
	network  netip.Prefix
	wildcard string
}

func (s source) matches(address netip.Addr) bool {
	matched, _ := path.Match(s.wildcard, address.String()) // the pattern holds no bracket or backslash
	return address.IsValid() && (matched || s.network.Contains(address))
}

var (
	addressPattern = regexp.MustCompile(`^([0-9.*?]*|[0-9a-f.*?]*:[0-9a-f:.*?]*)$`)
	hostPattern    = regexp.MustCompile(`^[\w.*?-]*[a-z][\w.*?-]*$`)
)

func readSources(list string, warn func(string)) (sources []source, err error) {
	for pattern := range strings.SplitSeq(strings.ToLower(list), ",") {
		var s source
		pattern, s.negated = strings.CutPrefix(strings.TrimSpace(pattern), "!")
		address, _ := netip.ParseAddr(pattern)
		network, _ := netip.ParsePrefix(pattern)
		switch {
		case address.IsValid():
			s.network = netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen())
		case network.IsValid() && network == network.Masked():
			s.network = network
		case addressPattern.MatchString(pattern) && strings.ContainsAny(pattern, "*?"):
			s.wildcard = pattern
		case hostPattern.MatchString(pattern) && !s.negated:
			warn(fmt.Sprintf("from= %.40q matches nobody, because host names are not looked up", pattern))
		default:
			return nil, fmt.Errorf(
				"from= %.40q is not an address, a network such as 10.0.0.0/8 or a pattern such as 10.0.*",
				pattern,
			)
		}
		sources = append(sources, s)
	}
	return sources, nil
}
