package arcade_test

import (
	"crypto/ed25519"
	"crypto/sha256"
	"io"
	"net"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"gemfall/arcade"
)

func TestPasswordMakesAGuestAndIsNotLogged(t *testing.T) {
	s := serve(t)
	s.player("ada")
	c, err := s.handshake(s.tcp(), "ada", ssh.Password("hunter2"))
	s.must(err)
	c.expect("whoami --json", 0, `"guest":true`)
	if strings.Contains(s.log.String(), "hunter2") {
		t.Error("the password is in the log")
	}
}

func (s *server) hostKeys() (prints []string) {
	for _, kind := range []string{ssh.KeyAlgoED25519, ssh.KeyAlgoECDSA256, ssh.KeyAlgoRSASHA512} {
		_, _, _, _ = ssh.NewClientConn(
			s.tcp(),
			"",
			&ssh.ClientConfig{
				HostKeyAlgorithms: []string{kind},
				HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
					prints = append(prints, ssh.FingerprintSHA256(key))
					return io.EOF
				},
			},
		)
	}
	return prints
}

func TestThreeHostKeysSurviveARestore(t *testing.T) {
	s := serve(t)
	before := s.hostKeys()
	backup, _ := s.dial("admin").run("admin backup")
	s.stop()
	s.config.Data = t.TempDir()
	s.must(arcade.Restore(strings.NewReader(backup), s.config.Data))
	s.start()
	if len(before) != 3 || !slices.Equal(s.hostKeys(), before) {
		t.Errorf("got %v, then %v", before, s.hostKeys())
	}
}

// untouchedKey signs as a FIDO key does that was made with no-touch-required.
type untouchedKey struct{ private ed25519.PrivateKey }

func (k untouchedKey) PublicKey() ssh.PublicKey {
	key, _ := ssh.ParsePublicKey(
		ssh.Marshal(
			struct{ Kind, Key, Application string }{
				ssh.KeyAlgoSKED25519,
				string(k.private.Public().(ed25519.PublicKey)),
				"ssh:",
			},
		),
	)
	return key
}

func (k untouchedKey) Sign(_ io.Reader, data []byte) (*ssh.Signature, error) {
	application, message, flagsAndCounter := sha256.Sum256([]byte("ssh:")), sha256.Sum256(data), make([]byte, 5)
	signed := ed25519.Sign(k.private, slices.Concat(application[:], flagsAndCounter, message[:]))
	return &ssh.Signature{Format: ssh.KeyAlgoSKED25519, Blob: signed, Rest: flagsAndCounter}, nil
}

func TestFIDOKeyNeedsNoTouch(t *testing.T) {
	s := serve(t)
	c, err := s.handshake(
		s.tcp(),
		"ada",
		ssh.PublicKeys(untouchedKey{ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))}),
	)
	s.must(err)
	c.expect("name ada", 0, "You are ada")
}

func TestOperatorsFIDOKeyNeedsATouchUnlessItsLineSaysNot(t *testing.T) {
	key := untouchedKey{ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))}
	for options, letIn := range map[string]bool{"": false, "no-touch-required": true} {
		t.Run(options, func(t *testing.T) {
			s := serve(t, func(c *arcade.Config) {
				file(t, c.AdminKeys, options+" "+string(ssh.MarshalAuthorizedKey(key.PublicKey())))
			})
			if _, err := s.handshake(s.tcp(), "admin", ssh.PublicKeys(key)); (err == nil) != letIn {
				t.Errorf("got %v", err)
			}
		})
	}
}
