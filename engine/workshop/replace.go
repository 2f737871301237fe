package workshop

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"gemfall/engine/campaign"
)

// Replace returns a level file with one level in place of that with its id, or else added
// at the end. All else stays as it is: the other levels, comments, line endings and the
// encoding. It refuses a file that does not load, before or after.
func Replace(file []byte, level campaign.Level) ([]byte, error) {
	if _, err := campaign.Load(bytes.NewReader(file)); err != nil {
		return nil, err
	}
	coding := encodingOf(file)
	text, err := coding.NewDecoder().String(string(file))
	if err != nil {
		return nil, err
	}
	places, at, err := placesIn(text)
	if err != nil {
		return nil, err
	}
	if own, ok := places[level.ID]; ok {
		at = own
	}
	changed, err := coding.NewEncoder().Bytes([]byte(at.put(text, level)))
	if err != nil {
		return nil, err
	}
	_, err = campaign.Load(bytes.NewReader(changed))
	return changed, err
}

var (
	declaredEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*encoding=["']([^"']+)`)
	lineEnding       = regexp.MustCompile(`\r\n|\r|\n`)
)

// encodingOf goes by the byte order mark and then by the declaration, as loading does.
func encodingOf(file []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(file, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(file, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(file, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	}
	if declared := declaredEncoding.FindSubmatch(file); declared != nil {
		if coding, _ := charset.Lookup(string(declared[1])); coding != nil {
			return coding // it writes a character that it lacks as a reference
		}
	}
	return encoding.Nop
}

// place is where a level's element stands in a file's text, with the comments inside it.
type place struct {
	start, end int
	comments   []string
	// margin is what the levels are indented by.
	margin string
}

// placesIn finds each level by its id, and the empty place after the last.
func placesIn(text string) (places map[int]place, end place, err error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	places = map[int]place{}
	var at place
	var id int
	for {
		before := int(decoder.InputOffset())
		token, err := decoder.Token()
		if err != nil {
			return nil, end, fmt.Errorf("finding the levels: %w", err)
		}
		after := int(decoder.InputOffset())
		switch token := token.(type) {
		case xml.StartElement:
			if token.Name.Local == "level" {
				at, id = place{start: before, margin: marginAt(text, before)}, idOf(token)
			}
		case xml.Comment:
			at.comments = append(at.comments, text[before:after])
		case xml.EndElement:
			switch token.Name.Local {
			case "level":
				at.end = after
				places[id] = at
			case "levels":
				last := len(strings.TrimRight(text[:before], " \t\r\n"))
				return places, place{start: last, end: last, margin: at.margin}, nil
			}
		}
	}
}

func idOf(level xml.StartElement) (id int) {
	for _, attribute := range level.Attr {
		if attribute.Name.Local == "id" {
			id, _ = strconv.Atoi(strings.TrimSpace(attribute.Value)) // loading has checked it
		}
	}
	return id
}

func marginAt(text string, offset int) string {
	return text[len(strings.TrimRight(text[:offset], " \t")):offset]
}

func (at place) put(text string, level campaign.Level) string {
	newLine := lineEnding.FindString(text)
	if newLine == "" {
		newLine = "\n"
	}
	newLine += at.margin
	element := strings.Join(levelLines(level, at.comments), newLine)
	if at.start == at.end {
		element = newLine + element
	}
	return text[:at.start] + element + text[at.end:]
}
