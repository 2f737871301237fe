package who

import (
	"crypto/sha256"
	"encoding/base64"
	"strings"
)

// browserPrefix starts no SSH key's fingerprint, so no key file can name a browser.
const browserPrefix = "BROWSER:"

// BrowserKey returns the fingerprint of a browser's secret, which is all that is stored of it.
func BrowserKey(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return browserPrefix + base64.RawStdEncoding.EncodeToString(sum[:])
}

// IsBrowser reports whether a fingerprint is a browser's.
func IsBrowser(key string) bool { return strings.HasPrefix(key, browserPrefix) }
