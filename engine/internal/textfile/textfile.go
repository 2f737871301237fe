// Package textfile reads level and map files as editors save them. It knows
// nothing of what they say.
package textfile

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxSize = 1 << 20

// Read returns a file of at most 1 MB with every line ending as "\n". If marked
// is true, the file began with a byte order mark and the text is UTF-8;
// otherwise its encoding is unchanged.
func Read(file io.Reader) (text []byte, marked bool, err error) {
	data, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	if err != nil {
		return nil, false, err
	}
	if len(data) > maxSize {
		return nil, false, errors.New("the file is too large: it may be at most 1 MB")
	}
	text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, false, err
	}
	marked = !bytes.Equal(text, data)
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	return bytes.ReplaceAll(text, []byte("\r"), []byte("\n")), marked, nil
}
