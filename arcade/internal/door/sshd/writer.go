package sshd

import (
	"io"
	"slices"
	"time"
)

// maxWrite bounds a connection's memory: the library keeps two buffers as large
// as the largest write. It leaves room for a packet's header within 2 KiB.
const maxWrite = 1980

// guardedWriter sets off stall if a part of a write takes longer than patience.
type guardedWriter struct {
	to       io.Writer
	stall    *time.Timer
	patience time.Duration
}

func (w guardedWriter) Write(p []byte) (written int, err error) {
	defer w.stall.Stop()
	for part := range slices.Chunk(p, maxWrite) {
		w.stall.Reset(w.patience)
		n, err := w.to.Write(part)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}
