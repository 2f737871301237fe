package arcade_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"io"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestEveryKindOfKeyIsAnAccount(t *testing.T) {
	s := serve(t)
	curve, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	prime, _ := rsa.GenerateKey(rand.Reader, 2048)
	for name, private := range map[string]any{"curve": curve, "prime": prime} {
		key, err := ssh.NewSignerFromKey(private)
		s.must(err)
		for _, command := range []string{"name " + name, "whoami"} {
			c, err := s.handshake(s.tcp(), "", ssh.PublicKeys(key))
			s.must(err)
			c.expect(
				command+" --json",
				0,
				`"name":"`+name+`","fingerprint":"`+regexp.QuoteMeta(ssh.FingerprintSHA256(key.PublicKey())),
			)
		}
	}
	s.dial("").expect("whoami --json", 0, `{"name":null,"fingerprint":null,"guest":true,"bot":false}`)
}

// impostor offers one key and signs with another.
type impostor struct {
	ssh.Signer
	claimed ssh.PublicKey
}

func (i impostor) PublicKey() ssh.PublicKey { return i.claimed }

// Sign names a format that the server turns down without hanging up, so that the client can fall back.
func (i impostor) Sign(io.Reader, []byte) (*ssh.Signature, error) {
	return &ssh.Signature{Format: "none"}, nil
}

func TestOfferingAnothersKeyGivesNothing(t *testing.T) {
	s := serve(t)
	s.player("admin")
	c, err := s.handshake(s.tcp(), "admin", ssh.PublicKeys(impostor{keyOf("eve"), keyOf("admin").PublicKey()}), asGuest)
	s.must(err)
	c.expect("whoami --json", 0, `"name":null,"fingerprint":null,"guest":true`)
	c.expect("admin status", 1, "^gemfall: permission denied\nYou came with")
}

func TestClientsTextReachesNoTerminalOrLogRaw(t *testing.T) {
	s := serve(t)
	const hostile = "x\x1b]0;owned\a\u202e\u009b"
	c, err := s.handshake(s.tcp(), hostile, ssh.PublicKeys(keyOf("admin")))
	s.must(err)
	for _, command := range []string{"", "name ", "top ", "replay ", "keys remove ", "bot play ", "admin kick ", "admin announce ", "admin ban ", "--"} {
		output, status := c.run(command + hostile)
		if status == 0 || strings.ContainsAny(output, "\x1b\a\u202e\u009b") {
			t.Errorf("%s: got %d and %q", command, status, output)
		}
	}
	screen := c.open("")
	screen.press("\r")
	screen.await(`> player`)
	if strings.ContainsAny(s.log.String(), "\x1b\a\u202e\u009b") {
		t.Errorf("the log holds raw text: %q", s.log)
	}
}

func TestRemovedKeyAndBannedPlayerAreSentAway(t *testing.T) {
	s := serve(t)
	ada, laptop := s.player("ada"), s.dial("laptop")
	welcome := laptop.open("")
	welcome.press("\r\x1b[B\x1b[B\r" + ada.expect("link --json", 0, `"code":"(\w+)"`)[1] + "\r")
	welcome.await("Welcome back, ada")
	ada.expect("keys remove "+ssh.FingerprintSHA256(keyOf("laptop").PublicKey()), 0, "removed")
	welcome.await("This key has been removed")

	playing := ada.open("campaign 1")
	playing.await("esc start")
	s.dial("admin").expect("admin ban ada too rude --until 7d", 0, "Banned")
	playing.await(`You are banned from this arcade until (?s:.*)too rude`)
	if !regexp.MustCompile(`msg="admin ban" admin=\S+ name=ada reason="too rude"`).MatchString(s.log.String()) {
		t.Errorf("the ban is not in the log:\n%s", s.log)
	}
}
