package keys

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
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

func TestCodesSurviveTyping(t *testing.T) {
	if code := NewCode(500); CleanCode(strings.ToLower(code)) != code {
		t.Errorf("cleaning changed %s", code)
	}
	if got := CleanCode("o1l-Ib 2"); got != "0111B2" {
		t.Errorf("got %s", got)
	}
}
