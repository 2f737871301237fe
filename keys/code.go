package keys

import (
	"crypto/rand"
	"strings"
)

// codeAlphabet is Crockford's base 32, which leaves out letters that look like digits.
const codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// NewCode returns a code of the given length that cannot be guessed: five random bits a character.
func NewCode(length int) string {
	code := make([]byte, length)
	rand.Read(code)
	for i, b := range code {
		code[i] = codeAlphabet[int(b)%len(codeAlphabet)]
	}
	return string(code)
}

var lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1", "-", "", " ", "")

// CleanCode turns a code as someone typed it into the form that [NewCode] returns.
func CleanCode(typed string) string { return lookAlikes.Replace(strings.ToUpper(typed)) }
