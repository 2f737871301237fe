package keys

import (
	"crypto/ed25519"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
)

func TestHostKeyIsMadeOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	first, err := HostKey(path)
	if err != nil {
		t.Fatal(err)
	}
	second, _ := HostKey(path)
	if Fingerprint(first.PublicKey()) != Fingerprint(second.PublicKey()) {
		t.Error("the key changed")
	}
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode() != 0o600 {
		t.Errorf("its mode is %v", info.Mode())
	}
	_ = os.WriteFile(path, []byte("damaged"), 0o600)
	_, err = HostKey(path)
	if text, _ := os.ReadFile(path); err == nil || string(text) != "damaged" {
		t.Errorf("a damaged key gave %v and became %q", err, text)
	}
}

func TestAuthorizedKeysAsPeopleKeepThem(t *testing.T) {
	key, _ := ssh.NewPublicKey(ed25519.PublicKey(make([]byte, ed25519.PublicKeySize)))
	line := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key)))
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(line + "\r\n")
	for _, text := range []string{
		line, "\ufeff" + line + "\r\n", "# ours\n\n  " + line + " ada@example\n", utf16, line + "\n" + line, "# ours\r" + line + "\r",
		`restrict,command="echo a, b" ` + line + " with options\n",
	} {
		if got, err := ReadAuthorized(strings.NewReader(text)); err != nil || !maps.Equal(got, Set{Fingerprint(key): true}) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		line + "\n" + line[:30]:  "line 2 is not a public key",
		"cert-authority " + line: "line 1 is a certificate authority",
	} {
		if _, err := ReadAuthorized(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestCodesSurviveTyping(t *testing.T) {
	if code := NewCode(500); CleanCode(strings.ToLower(code)) != code {
		t.Errorf("cleaning changed %s", code)
	}
	if got := CleanCode("o1l-Ib 2"); got != "0111B2" {
		t.Errorf("got %s", got)
	}
}
