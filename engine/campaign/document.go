package campaign

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"gemfall/engine/textfile"
)

// element is an XML element that remembers where it stood. Unmarshalling into
// structs would lose the lines, and pass over misspelt names in silence.
type element struct {
	name       string
	attributes []xml.Attr
	children   []*element
	// text starts on the start tag's last line. Comments leave their line breaks in it.
	text []byte
	// line is where the start tag begins, and tag holds that line and the tag's others.
	line int
	tag  [][]byte
}

// allowedChildren is the shape of a level file, from the document down.
var allowedChildren = map[string][]string{
	"":       {"levels"},
	"levels": {"level"},
	"level":  {"board", "goal", "boss", "text"},
	"boss":   {"weak", "act"},
}

var errNotUTF16 = errors.New("it declares utf-16 but is not saved that way; declare utf-8 instead")

// parseDocument returns the <levels> element of a file.
func parseDocument(file io.Reader) (*element, error) {
	text, marked, err := textfile.Read(file, textfile.MaxContent)
	if err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
		if marked {
			return input, nil // a byte order mark outranks the declaration
		}
		if strings.HasPrefix(strings.ToLower(label), "utf-16") {
			return nil, errNotUTF16 // or the declaration could not have been read
		}
		return charset.NewReaderLabel(label, input)
	}
	document := &element{}
	p := parser{decoder, bytes.Split(text, []byte("\n")), []*element{document}}
	for err == nil {
		err = p.next()
	}
	switch {
	case !errors.Is(err, io.EOF):
		return nil, err
	case len(document.children) == 0:
		return nil, errors.New("line 1: there is no <levels> element")
	case len(document.children) > 1:
		return nil, fmt.Errorf("line %d: a file has only one <levels> element", document.children[1].line)
	}
	return document.children[0], nil
}

type parser struct {
	decoder *xml.Decoder
	lines   [][]byte
	open    []*element
}

func (p *parser) next() error {
	first, _ := p.decoder.InputPos()
	token, err := p.decoder.Token()
	if err != nil {
		return p.explain(err)
	}
	last, _ := p.decoder.InputPos()
	parent := p.open[len(p.open)-1]
	switch token := token.(type) {
	case xml.StartElement:
		child := &element{name: token.Name.Local, attributes: token.Attr, line: first}
		child.tag = p.lines[min(first-1, len(p.lines)-1):min(last, len(p.lines))]
		if allowed := allowedChildren[parent.name]; !slices.Contains(allowed, child.name) {
			return p.fault(first, "unexpected element %.40q: %s", child.name, expected(allowed))
		}
		parent.children = append(parent.children, child)
		p.open = append(p.open, child)
	case xml.EndElement:
		p.open = p.open[:len(p.open)-1]
	case xml.Comment:
		parent.text = append(parent.text, strings.Repeat("\n", last-first)...)
	case xml.CharData:
		if stray := bytes.TrimSpace(token); len(stray) > 0 && parent.name != "board" {
			before, _, _ := bytes.Cut(token, stray)
			line := first + bytes.Count(before, []byte("\n"))
			return p.fault(line, "unexpected text %.20q: %s", stray, expected(allowedChildren[parent.name]))
		}
		parent.text = append(parent.text, token...)
	}
	return nil
}

func expected(names []string) string {
	if len(names) == 0 {
		return "it does not belong here"
	}
	return "expected <" + strings.Join(names, "> or <") + ">"
}

// explain words the decoder's errors like all others.
func (p *parser) explain(err error) error {
	if errors.Is(err, io.EOF) {
		return err
	}
	line, _ := p.decoder.InputPos()
	problem := strings.TrimPrefix(err.Error(), "xml: ")
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		line, problem = syntax.Line, syntax.Msg
	} else if errors.Is(err, errNotUTF16) {
		problem = errNotUTF16.Error()
	}
	switch {
	case problem == "invalid UTF-8":
		problem += `; save the file as UTF-8, or declare its encoding as in <?xml version="1.0" encoding="GBK"?>`
	case strings.HasPrefix(problem, "invalid character entity"):
		problem += "; write a plain & as &amp;"
	case strings.HasPrefix(problem, "unquoted"):
		problem += "; put each value in straight quotes"
	}
	// The decoder repeats the file's bytes as they are.
	quoted := fmt.Sprintf("%.200q", strings.ReplaceAll(problem, `"`, "'"))
	return p.fault(line, "bad XML: %s", quoted[1:len(quoted)-1])
}

// fault names the line, and the level if one is open.
func (p *parser) fault(line int, format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	for _, e := range p.open {
		if e.name == "level" {
			return e.levelFault(line, err)
		}
	}
	return fmt.Errorf("line %d: %w", line, err)
}

// lineOf returns the line of an attribute, or of the element if it has no such attribute.
func (e *element) lineOf(attribute string) int {
	spellings := strings.Replace(regexp.QuoteMeta(attribute), "colour", "colou?r", 1)
	pattern := regexp.MustCompile(`(^|\s)` + spellings + `\s*=`)
	return e.line + max(slices.IndexFunc(e.tag, pattern.Match), 0)
}

// lineOfRow returns the line of the row'th line of text that is not blank.
func (e *element) lineOfRow(row int) int {
	line := e.line + len(e.tag) - 1
	for text := range bytes.Lines(e.text) {
		if len(bytes.TrimSpace(text)) > 0 {
			if row == 0 {
				break
			}
			row--
		}
		line++
	}
	return line
}

func (e *element) childrenNamed(name string) []*element {
	return slices.DeleteFunc(slices.Clone(e.children), func(child *element) bool { return child.name != name })
}
