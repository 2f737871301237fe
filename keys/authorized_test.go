package keys

import (
	"crypto/ed25519"
	"net/netip"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
)

var (
	signer, _ = ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)))
	listed    = Fingerprint(signer.PublicKey())
	line      = strings.TrimSpace(string(ssh.MarshalAuthorizedKey(signer.PublicKey())))
	noon      = time.Date(2030, 6, 15, 12, 0, 0, 0, time.UTC)
)

func TestAuthorizedKeysAsPeopleKeepThem(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(line + "\r\n")
	for _, text := range []string{
		line, "\ufeff" + line + "\r\n", "# ours\n\n  " + line + " ada@example\n", utf16, line + "\n" + line, "# ours\r" + line + "\r",
		`no-X11-forwarding,environment="A=b c",permitopen="db:5432" ` + line + " with options\n",
		`from="10.0.0.1" ` + line + "\n" + line + "\n" + `expiry-time="20200101" ` + line,
	} {
		set, warnings, err := ReadAuthorized(strings.NewReader(text))
		if err != nil || warnings != nil || len(set) != 1 || set.Check(listed, netip.Addr{}, noon) != nil {
			t.Errorf("%q: got %v, %q, %v", text, set, warnings, err)
		}
	}
}

func TestOptionsLimitWhereAndUntilWhen(t *testing.T) {
	for _, c := range []struct {
		options, address string
		admitted         bool
	}{
		{`from="192.0.2.7"`, "192.0.2.7", true},
		{`FROM="192.0.2.7"`, "192.0.2.70", false},
		{`from="10.0.0.0/8,2001:DB8::/32"`, "2001:db8::1", true},
		{`from="10.0.0.0/8,2001:db8::/32"`, "11.0.0.1", false},
		{`from="2001:db8::1"`, "2001:db8::2", false},
		{`from="2001:db8:*"`, "2001:db8::2", true},
		{`from="192.0.2.?"`, "192.0.2.7", true},
		{`from="192.0.2.?"`, "192.0.2.70", false},
		{`from="*,!10.1.0.0/16"`, "10.2.0.1", true},
		{`from="*,!10.1.0.0/16"`, "10.1.0.1", false},
		{`from="!10.1.0.1"`, "10.2.0.1", false},
		{`from="localhost"`, "127.0.0.1", false},
		{`expiry-time="20300617"`, "::1", true},
		{`expiry-time="20300615Z"`, "::1", false},
		{`expiry-time="203006151200Z"`, "::1", true},
		{`expiry-time="20300615115959Z"`, "::1", false},
		{`expiry-time="20300101",expiry-time="20400101"`, "::1", false},
		{`restrict,from="::1",expiry-time="20400101"`, "::1", true},
	} {
		set, _, err := ReadAuthorized(strings.NewReader(c.options + " " + line))
		refusal := set.Check(listed, netip.MustParseAddr(c.address), noon)
		if err != nil || (refusal == nil) != c.admitted {
			t.Errorf("%s from %s: got %v, %v", c.options, c.address, refusal, err)
		}
	}
}

func TestNoRestrictionIsDroppedInSilence(t *testing.T) {
	for options, want := range map[string]string{
		`restrict,no-pty`:      "line 1: restrict, no-pty not enforced",
		`no-pty`:               "line 1: no-pty not enforced",
		`from="*.example,::1"`: `line 1: from= "*.example" matches nobody`,
	} {
		set, warnings, err := ReadAuthorized(strings.NewReader(options + " " + line))
		if err != nil || set.Check(listed, netip.IPv6Loopback(), noon) != nil || len(warnings) != 1 ||
			!strings.HasPrefix(warnings[0], want) {
			t.Errorf("%s: got %q, %v", options, warnings, err)
		}
	}
	certificate := &ssh.Certificate{Key: signer.PublicKey(), CertType: ssh.UserCert, ValidPrincipals: []string{"ada"}}
	if err := certificate.SignCert(strings.NewReader(line), signer); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		string(ssh.MarshalAuthorizedKey(certificate)): "line 1 is a certificate",

		line + "\n" + line[:30]:            "line 2 is not a public key",
		"Cert-Authority " + line:           "line 1: a certificate authority",
		"verify-required " + line:          "cannot be checked",
		`form="::1" ` + line:               `"form" is not an option`,
		`from="" ` + line:                  "not an address",
		`from="10.0.0.1/8" ` + line:        "not an address",
		`from="*,!evil.example" ` + line:   "not an address",
		`from="::1",from="::2" ` + line:    "twice",
		`expiry-time="2030-06-15" ` + line: "YYYYMMDD",
		`expiry-time="00010101Z" ` + line:  "YYYYMMDD",
	} {
		if _, _, err := ReadAuthorized(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
