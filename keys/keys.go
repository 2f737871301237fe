// Package keys handles SSH keys and secret codes: the host key, fingerprints,
// authorized_keys files, and the short codes that players type. It knows
// nothing of accounts or of the server.
package keys

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"gemfall/storage/durable"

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
	return hostKey(path, func() (crypto.PrivateKey, error) {
		_, private, err := ed25519.GenerateKey(nil)
		return private, err
	})
}

// The other host keys lie beside the first, with these endings.
const (
	ECDSASuffix = "_ecdsa"
	RSASuffix   = "_rsa"
)

// HostKeys returns an RSA and an ECDSA key, for clients that know no Ed25519, and
// last the [HostKey] itself. It makes those that are missing.
func HostKeys(path string) ([]ssh.Signer, error) {
	first, err := HostKey(path)
	if err != nil {
		return nil, err
	}
	curve, curveErr := hostKey(
		path+ECDSASuffix,
		func() (crypto.PrivateKey, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) },
	)
	oldest, rsaErr := hostKey(
		path+RSASuffix,
		func() (crypto.PrivateKey, error) { return rsa.GenerateKey(rand.Reader, 3072) },
	)
	return []ssh.Signer{oldest, curve, first}, errors.Join(curveErr, rsaErr)
}

func hostKey(path string, generate func() (crypto.PrivateKey, error)) (ssh.Signer, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = writeHostKey(path, generate)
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

func writeHostKey(path string, generate func() (crypto.PrivateKey, error)) ([]byte, error) {
	private, err := generate()
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(private, "gemfall")
	if err != nil {
		return nil, err
	}
	return pem.EncodeToMemory(block), durable.WriteFile(path, func(w io.Writer) error { return pem.Encode(w, block) })
}
