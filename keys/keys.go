// Package keys handles SSH keys and secret codes: the host key, fingerprints,
// authorized_keys files, and the short codes that players type. It knows
// nothing of accounts or of the server.
package keys

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"golang.org/x/crypto/ssh"
)

// Fingerprint names a key as ssh-keygen -l does. A certificate counts as the
// key inside it, so that renewing it keeps the account.
func Fingerprint(key ssh.PublicKey) string {
	if cert, ok := key.(*ssh.Certificate); ok {
		key = cert.Key
	}
	return ssh.FingerprintSHA256(key)
}

// HostKey reads the private key at path, after making an Ed25519 one if there is none.
func HostKey(path string) (ssh.Signer, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = writeHostKey(path)
	}
	if err != nil {
		return nil, fmt.Errorf("host key: %w", err)
	}
	signer, err := ssh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("host key %s is unusable and was left untouched: %w", path, err)
	}
	return signer, nil
}

// writeHostKey renames a finished file into place, so that a crash leaves no half of a key.
func writeHostKey(path string) ([]byte, error) {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(private, "gemfall")
	if err != nil {
		return nil, err
	}
	draft, err := os.OpenFile(path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(pem.Encode(draft, block), draft.Sync(), draft.Close()); err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), os.Rename(draft.Name(), path)
}
