package term

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strconv"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/kitty"
	lru "github.com/hashicorp/golang-lru/v2"
)

const (
	// maxUploads bounds what one terminal or page is asked to keep. After that it starts afresh.
	maxUploads = 500
	// maxArtSide, in pixels, and maxSharedArt bound the art that is kept for all visits.
	maxArtSide   = 512
	maxSharedArt = 1024
)

// removeImages takes all images off the screen, and frees them.
var removeImages = ansi.KittyGraphics(nil, "a=d", "d=A", "q=2")

// scaled holds art as base64 of PNG. Most players have one of a few sizes of cell.
var scaled, _ = lru.New[art, []byte](maxSharedArt) // it fails only for a size of 0

// kittyPainter shows sprites with the kitty graphics protocol.
type kittyPainter struct {
	uploaded map[art]int
	placed   []placement
	lastID   int
	// scaling is how long it has spent making images that were not in the cache.
	scaling time.Duration
}

// placement is an image on the terminal.
type placement struct {
	spot
	id int
}

// spot is all that tells placements apart.
type spot struct {
	image  int
	origin image.Point
	shown  image.Rectangle
	z      int
}

// appendImages sends what has changed of the frame's sprites.
func (p *painter) appendImages(out []byte, f *Frame) []byte {
	k := &p.kitty
	if len(k.uploaded) > maxUploads {
		out = k.appendReset(out)
	}
	stale := make(map[spot]int, len(k.placed))
	for _, old := range k.placed {
		stale[old.spot] = old.id
	}
	before := k.placed
	k.placed = make([]placement, 0, len(before))
	var fresh []patch
	seen := make(map[spot]bool, len(before))
	for _, patch := range f.patches() {
		if !patch.isBackdrop() && max(patch.size.X, patch.size.Y) > maxArtSide {
			continue
		}
		out = k.appendUpload(out, patch.art)
		at := k.spotOf(patch)
		if id, kept := stale[at]; kept {
			k.placed = append(k.placed, placement{at, id})
			delete(stale, at)
		} else if !seen[at] {
			fresh = append(fresh, patch)
		}
		seen[at] = true
	}
	before = slices.DeleteFunc(before, func(old placement) bool { return stale[old.spot] == 0 })
	for _, patch := range fresh {
		// Moving a placement that is no longer wanted saves removing it.
		next := placement{spot: k.spotOf(patch)}
		if i := slices.IndexFunc(before, func(old placement) bool { return old.image == next.image }); i >= 0 {
			next.id = before[i].id
			before = slices.Delete(before, i, i+1)
		} else {
			k.lastID++
			next.id = k.lastID
		}
		out, k.placed = p.appendPlacement(out, next, patch), append(k.placed, next)
	}
	for _, old := range before {
		out = fmt.Appendf(out, "\x1b_Ga=d,d=i,i=%d,p=%d,q=2\x1b\\", old.image, old.id)
	}
	return out
}

func (k *kittyPainter) spotOf(p patch) spot {
	return spot{k.uploaded[p.art], p.origin, p.shown, p.z}
}

// appendReset takes away all images, if there are any.
func (k *kittyPainter) appendReset(out []byte) []byte {
	if k.uploaded == nil {
		return out
	}
	*k = kittyPainter{scaling: k.scaling}
	return append(out, removeImages...)
}

func (k *kittyPainter) appendUpload(out []byte, a art) []byte {
	if k.uploaded[a] != 0 {
		return out
	}
	if k.uploaded == nil {
		k.uploaded = map[art]int{}
	}
	k.uploaded[a] = len(k.uploaded) + 1
	data, options := k.encoded(a), "f=100,i="+strconv.Itoa(k.uploaded[a])+",q=2"
	for len(data) > kitty.MaxChunkSize {
		out = append(out, ansi.KittyGraphics(data[:kitty.MaxChunkSize], options, "m=1")...)
		data, options = data[kitty.MaxChunkSize:], "q=2"
	}
	return append(out, ansi.KittyGraphics(data, options, "m=0")...)
}

func (k *kittyPainter) encoded(a art) []byte {
	data, cached := scaled.Get(a)
	if !cached {
		start := time.Now()
		var file bytes.Buffer
		_ = png.Encode(&file, a.image()) // it fails only for an empty image, which has no patch
		data = base64.StdEncoding.AppendEncode(nil, file.Bytes())
		scaled.Add(a, data)
		k.scaling += time.Since(start)
	}
	return data
}

func (p *painter) appendPlacement(out []byte, at placement, of patch) []byte {
	cell, corner := p.look.Cell, at.shown.Min
	out = p.moveTo(out, corner.X/cell.W, corner.Y/cell.H)
	out = fmt.Appendf(out, "\x1b_Ga=p,i=%d,p=%d,C=1,q=2", at.image, at.id)
	source := at.shown.Sub(at.origin)
	var columns, rows int // to scale it to
	if of.isBackdrop() {
		columns, rows = source.Dx()/cell.W, source.Dy()/cell.H
		source.Min = image.Pt(source.Min.X/cell.W*of.grain.X, source.Min.Y/cell.H*of.grain.Y)
		source.Max = source.Min.Add(image.Pt(columns*of.grain.X, rows*of.grain.Y))
	}
	options := [...]struct {
		key          byte
		value, usual int
	}{
		{'z', at.z, 0},
		{'X', corner.X % cell.W, 0},
		{'Y', corner.Y % cell.H, 0},
		{'x', source.Min.X, 0},
		{'y', source.Min.Y, 0},
		{'w', source.Dx(), of.size.X},
		{'h', source.Dy(), of.size.Y},
		{'c', columns, 0},
		{'r', rows, 0},
	}
	for _, option := range options {
		if option.value != option.usual {
			out = strconv.AppendInt(append(out, ',', option.key, '='), int64(option.value), 10)
		}
	}
	return append(out, "\x1b\\"...)
}
