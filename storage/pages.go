package storage

import (
	"bytes"
	"encoding/binary"
	"hash/fnv"
	"io"
	"math"
	"slices"
)

// bbolt trusts its file: a damaged pointer or count makes it, and its own Check,
// spin, allocate without end, fault, or skip records in silence. So we walk its
// pages ourselves first. Each is read once, which bounds the time and the memory.

// The layout of bbolt's file, version 2.
const (
	pageHeader   = 16
	elementSize  = 16
	bucketHeader = 16
	metaSummed   = 56

	branchPage, leafPage, freelistPage = 0x01, 0x02, 0x10
	bucketElement                      = 0x01
)

const (
	maxDepth = 32
	// maxNode is many times the largest record, and keeps a damaged length from being allocated.
	maxNode = 128 << 20
)

var native = binary.NativeEndian

type header struct {
	valid                  bool
	root, freelist, end, n uint64
}

type pageWalk struct {
	file     io.ReaderAt
	pageSize uint64
	claimed  []bool
	buffers  [maxDepth][]byte
	tables   [maxDepth + 1][]element
	records  int
}

// walkPages checks every page and every record's checksum. oneHeader reports that
// the file's other header is damaged, so that its last commit may be lost.
func walkPages(file io.ReaderAt, size int64, pageSize int) (records int, oneHeader bool, err error) {
	w := &pageWalk{file: file, pageSize: uint64(pageSize)}
	newer, older := w.header(0), w.header(1)
	if !newer.valid || older.valid && older.n > newer.n {
		newer, older = older, newer
	}
	if !newer.valid || newer.end < 2 {
		return 0, false, damagef("both its headers are unreadable")
	}
	if newer.end > uint64(size)/w.pageSize {
		return 0, false, damagef("it is cut short at %d of %d bytes", size, newer.end*w.pageSize)
	}
	w.claimed = make([]bool, newer.end)
	w.claimed[0], w.claimed[1] = true, true
	if err := w.freelist(newer.freelist); err != nil {
		return 0, false, err
	}
	if err := w.tree(newer.root, 0, nil, nil, true); err != nil {
		return 0, false, err
	}
	if lost := slices.Index(w.claimed, false); lost >= 0 {
		return 0, false, damagef("page %d is neither used nor free", lost)
	}
	return w.records, !older.valid, nil
}

func (w *pageWalk) header(page uint64) header {
	meta := make([]byte, metaSummed+8)
	_, err := w.file.ReadAt(meta, int64(page*w.pageSize+pageHeader))
	sum := fnv.New64a()
	sum.Write(meta[:metaSummed])
	at := func(offset int) uint64 { return native.Uint64(meta[offset:]) }
	return header{
		valid:    err == nil && sum.Sum64() == at(metaSummed),
		root:     at(16),
		freelist: at(32),
		end:      at(40),
		n:        at(48),
	}
}

func (w *pageWalk) claim(id uint64) error {
	if id >= uint64(len(w.claimed)) || w.claimed[id] {
		return damagef("page %d is outside the file, or has two owners", id)
	}
	w.claimed[id] = true
	return nil
}

// read claims a page with those that it overflows into. The result is good until the next read at that depth.
func (w *pageWalk) read(id uint64, depth int) ([]byte, error) {
	if depth == maxDepth {
		return nil, damagef("its pages nest more than %d deep", maxDepth)
	}
	page := w.buffers[depth][:0]
	for i, overflow := uint64(0), uint64(0); i <= overflow; i++ {
		if err := w.claim(id + i); err != nil {
			return nil, err
		}
		page = slices.Grow(page, int(w.pageSize))[:(i+1)*w.pageSize]
		if _, err := w.file.ReadAt(page[i*w.pageSize:], int64((id+i)*w.pageSize)); err != nil {
			return nil, err
		}
		overflow = uint64(native.Uint32(page[12:]))
		if native.Uint64(page) != id || overflow*w.pageSize > maxNode {
			return nil, damagef("page %d has a wrong header", id)
		}
	}
	w.buffers[depth] = page
	return page, nil
}

func (w *pageWalk) freelist(id uint64) error {
	page, err := w.read(id, 0)
	if err != nil {
		return err
	}
	count, ids := uint64(native.Uint16(page[10:])), page[pageHeader:]
	if count == math.MaxUint16 {
		count, ids = native.Uint64(ids), ids[8:]
	}
	if native.Uint16(page[8:]) != freelistPage || count > uint64(len(ids)/8) {
		return damagef("page %d is not the list of free pages", id)
	}
	for i := range count {
		if err := w.claim(native.Uint64(ids[8*i:])); err != nil {
			return err
		}
	}
	return nil
}

// tree checks a page whose keys start at first and stay below limit, where those are not nil.
func (w *pageWalk) tree(id uint64, depth int, first, limit []byte, ofBuckets bool) error {
	page, err := w.read(id, depth)
	if err != nil {
		return err
	}
	return w.node(page, depth, first, limit, ofBuckets)
}

func (w *pageWalk) node(page []byte, depth int, first, limit []byte, ofBuckets bool) error {
	elements, branch, ok := elementsOf(page, w.tables[depth])
	w.tables[depth] = elements
	if !ok || first != nil && (len(elements) == 0 || !bytes.Equal(elements[0].key, first)) {
		return damagef("page %d does not hold together", native.Uint64(page))
	}
	for i, e := range elements {
		next := limit
		if i+1 < len(elements) {
			next = elements[i+1].key
		}
		var err error
		switch {
		case next != nil && bytes.Compare(e.key, next) >= 0:
			err = damagef("record %.40q is out of order", e.key)
		case branch:
			err = w.tree(e.child, depth+1, e.key, next, ofBuckets)
		case ofBuckets && e.flags == bucketElement && len(e.value) >= bucketHeader:
			err = w.bucket(e.value, depth+1)
		case ofBuckets || e.flags != 0:
			err = damagef("record %.40q is of the wrong kind", e.key)
		default:
			w.records++
			_, err = verified(e.key, e.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// bucket checks a bucket, which has a root page or, if it is small, holds one leaf itself.
func (w *pageWalk) bucket(value []byte, depth int) error {
	root, inline := native.Uint64(value), value[bucketHeader:]
	switch {
	case root != 0 && len(inline) == 0:
		return w.tree(root, depth, nil, nil, false)
	case root != 0 || len(inline) < pageHeader || native.Uint64(inline) != 0 || native.Uint16(inline[8:]) != leafPage,
		native.Uint16(inline[10:]) == 0 && len(inline) > pageHeader:
		return damagef("a bucket's header is wrong")
	}
	return w.node(inline, depth, nil, nil, false)
}

type element struct {
	key, value []byte
	flags      uint32
	child      uint64
}

// elementsOf splits a page. bbolt writes keys and values right behind their
// table and without gaps, so a wrong count or length shows as a gap or an overlap.
func elementsOf(page []byte, reuse []element) (elements []element, branch, ok bool) {
	kind, count := native.Uint16(page[8:]), uint64(native.Uint16(page[10:]))
	branch, next := kind == branchPage, pageHeader+count*elementSize
	if !branch && kind != leafPage || branch && count == 0 || next > uint64(len(page)) {
		return nil, false, false
	}
	if rest := page[next:]; count == 0 && len(bytes.TrimLeft(rest[:min(len(rest), elementSize)], "\x00")) > 0 {
		return nil, false, false
	}
	elements = slices.Grow(reuse[:0], int(count))[:count]
	for i := range elements {
		e, at := &elements[i], pageHeader+uint64(i)*elementSize
		word := func(n uint64) uint64 { return uint64(native.Uint32(page[at+4*n:])) }
		start, keySize, valueSize := at+word(1), word(2), word(3)
		e.flags = uint32(word(0))
		if branch {
			start, keySize, valueSize, e.child = at+word(0), word(1), 0, native.Uint64(page[at+8:])
		}
		if start != next || keySize == 0 || start+keySize+valueSize > uint64(len(page)) {
			return nil, false, false
		}
		next = start + keySize + valueSize
		e.key, e.value = page[start:start+keySize], page[start+keySize:next]
	}
	return elements, branch, true
}
