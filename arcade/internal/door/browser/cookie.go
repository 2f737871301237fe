package browser

import (
	"crypto/rand"
	"net/http"
	"regexp"

	"gemfall/arcade/internal/door/preview"
	"gemfall/arcade/internal/hall/who"
)

const (
	cookieName = "gemfall"
	// cookieLife, in seconds, is the longest that browsers allow. Each visit renews it.
	cookieLife = 400 * 24 * 60 * 60
)

// wellFormed matches what [rand.Text] returns, so that nobody's key is a word of their own choosing.
var wellFormed = regexp.MustCompile(`^[A-Z2-7]{26,64}$`)

func secretOf(r *http.Request) (secret string, ok bool) {
	cookie, err := r.Cookie(cookieName)
	if err != nil || !wellFormed.MatchString(cookie.Value) {
		return "", false
	}
	return cookie.Value, true
}

// identify gives the browser a secret or renews the one it has, and returns that as a key's
// fingerprint. kept reports whether the browser sent it.
func (s *Server) identify(w http.ResponseWriter, r *http.Request) (key string, kept bool) {
	secret, kept := secretOf(r)
	if !kept {
		secret = rand.Text()
	}
	w.Header().Set("Cache-Control", "private, no-cache")
	http.SetCookie(w, &http.Cookie{
		Name:     cookieName,
		Value:    secret,
		Path:     "/",
		MaxAge:   cookieLife,
		HttpOnly: true,
		// With Strict, a link from another site would arrive without the secret and replace it.
		SameSite: http.SameSiteLaxMode,
		Secure:   preview.Site(r, s.config.WebAddress).Scheme == "https",
	})
	return who.BrowserKey(secret), kept
}
