package term

import (
	"bytes"
	"fmt"

	"github.com/charmbracelet/x/ansi"
)

const (
	// askImages offers an image of one pixel, and then asks what every terminal answers. A multiplexer
	// that hides behind another TERM takes the offer for a title, so the title is saved round it.
	askImages = "\x1b[22;0t\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[23;0t" + ansi.RequestPrimaryDeviceAttributes
	// askCellSize is sent again after each resize, since a change of font arrives as one.
	askCellSize = "\x1b[16t"

	graphicsStart, graphicsEnd = "\x1b_G", "\x1b\\"
	maxGraphicsReply           = 200
)

// ImagesReport is a terminal's answer that it has the kitty graphics protocol. Nothing waits for it.
type ImagesReport struct{}

// CellSize is in pixels. As a message, it is a client's report of its own.
type CellSize struct{ W, H int }

// ParseCellSize reads a height and a width, as in "20;10". It gives zero for a size that no screen has.
func ParseCellSize(text string) (size CellSize) {
	const narrowest, widest = 4, 100
	_, err := fmt.Sscanf(text, "%d;%d", &size.H, &size.W)
	if err != nil || size.W < narrowest || size.W > widest || size.H < size.W || size.H > 4*size.W {
		return CellSize{}
	}
	return size
}

// report returns the message for an answer to one of our questions, or nil.
func report(sequence []byte) any {
	if width, ok := widthReports[string(sequence)]; ok {
		return width
	}
	if size, ok := bytes.CutPrefix(sequence, []byte("\x1b[6;")); ok && bytes.HasSuffix(size, []byte("t")) {
		return ParseCellSize(string(size))
	}
	if string(sequence) == graphicsStart+"i=31;OK"+graphicsEnd {
		return ImagesReport{}
	}
	return nil
}

// graphicsLength is [eventLength] for what may be an answer about images, whose letters must not pass for keys.
func graphicsLength(b []byte) int {
	if end := bytes.Index(b, []byte(graphicsEnd)); end >= 0 && end < maxGraphicsReply {
		return end + len(graphicsEnd)
	} else if stop := bytes.IndexByte(b, ansi.ETX); stop >= 0 {
		return stop
	} else if len(b) > maxGraphicsReply {
		return maxGraphicsReply
	}
	return 0
}
