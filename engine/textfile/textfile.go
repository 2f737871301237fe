// Package textfile reads text files as editors save them. It knows nothing of what they say.
package textfile

import (
	"bytes"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxContent is the size limit of a level or map file, in megabytes.
const MaxContent = 1

// Read returns a file of at most so many megabytes, with every line ending as "\n". If
// marked is true, the file began with a byte order mark and the text is UTF-8;
// otherwise its encoding is unchanged.
func Read(file io.Reader, megabytes int) (text []byte, marked bool, err error) {
	limit := megabytes << 20
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if err != nil {
		return nil, false, err
	}
	if len(data) > limit {
		return nil, false, fmt.Errorf("the file is too large: it may be at most %d MB", megabytes)
	}
	text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, false, err
	}
	marked = !bytes.Equal(text, data)
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	return bytes.ReplaceAll(text, []byte("\r"), []byte("\n")), marked, nil
}
