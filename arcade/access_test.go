package arcade_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"gemfall/arcade"
)

func keyLine(name string) string { return string(ssh.MarshalAuthorizedKey(keyOf(name).PublicKey())) }

func writeFile(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func (s *server) logged(want string) {
	s.t.Helper()
	if !strings.Contains(s.log.String(), want) {
		s.t.Errorf("the log lacks %q:\n%s", want, s.log)
	}
}

func TestKeyOptionsSeeTheClientBehindAProxy(t *testing.T) {
	s := serve(t, func(c *arcade.Config) {
		c.TrustedProxies = []string{"127.0.0.1"}
		writeFile(t, c.AdminKeys, `no-pty,from="2001:db8::7,127.0.0.1" `+keyLine("admin"))
	})
	s.admitted(s.from("2001:db8::7")).expect("admin status", 0, "uptime")
	s.admitted(s.from("2001:db8::8")).expect("admin status", 1, "^gemfall: permission denied\nYou came with")
	s.logged(`address=2001:db8::8 why="its from= does not allow this address"`)
	s.logged("line 1: no-pty not enforced")
}

func TestReloadChangesKeysUnderOpenConnections(t *testing.T) {
	s := serve(t, func(c *arcade.Config) {
		c.AllowKeys = writeFile(t, filepath.Join(t.TempDir(), "friends"), keyLine("ada")+keyLine("bob"))
	})
	admin, eve := s.dial("admin"), s.dial("eve")
	staying, leaving := s.player("ada").open("campaign 1"), s.player("bob").open("campaign 1")
	staying.await("esc start")
	leaving.await("esc start")

	writeFile(t, s.config.AllowKeys, keyLine("eve")+"oops")
	admin.expect("admin reload", 1, "old keys still hold: --allow-keys .* line 2")
	eve.expect("whoami", 1, "private arcade")

	writeFile(t, s.config.AllowKeys, keyLine("ada")+keyLine("eve"))
	writeFile(t, s.config.AdminKeys, "restrict "+keyLine("eve"))
	admin.expect("admin reload", 0, "Admin keys: 1. Allowed keys: 2. Warning: .* restrict not enforced")
	leaving.await("private arcade")
	admin.expect("admin status", 1, "private arcade")
	eve.expect("admin who", 0, `ada .* Level 1`)
}
