package main

import (
	"bytes"
	"io"
	"math/rand/v2"
	"net"
	"time"

	"golang.org/x/crypto/ssh"
)

// rudeFor is how long one act of rudeness lasts before it starts over.
const rudeFor = 20 * time.Second

// misbehave runs clients that treat the server badly, one of each kind in turn.
// What happens to them is not counted; what happens to the others is.
func (crowd *crowd) misbehave(n int) {
	for i := range n {
		crowd.running.Go(func() {
			for crowd.pause(rand.N(time.Second)) {
				crowd.offend(i % 5)
			}
		})
	}
}

func (crowd *crowd) offend(kind int) {
	const neverLogsIn, vanishes, stopsReading, resizes, pastes = 0, 1, 2, 3, 4
	if kind == neverLogsIn {
		if conn, err := net.Dial("tcp", crowd.address); err == nil {
			defer conn.Close()
			crowd.pause(rudeFor)
		}
		return
	}
	peer, conn, err := dial(crowd.address, newKey())
	if err != nil {
		return
	}
	defer peer.Close()
	session, keys, output, err := terminal(peer, "")
	if err != nil {
		return
	}
	if kind == vanishes {
		_ = conn.(*net.TCPConn).SetLinger(0) // a reset, not a goodbye
		return
	}
	if kind != stopsReading {
		go func() { _, _ = io.Copy(io.Discard, output) }()
	}
	go pester(kind == pastes, kind == resizes, session, keys)
	crowd.pause(rudeFor)
}

// pester goes on until the connection is closed.
func pester(paste, resize bool, session *ssh.Session, keys io.Writer) {
	text := []byte("\x0c") // Ctrl+L, which asks for a whole screen
	if paste {
		text = append(append([]byte("\x1b[200~"), bytes.Repeat([]byte("x"), 1<<20)...), "\x1b[201~"...)
	}
	for err := error(nil); err == nil; time.Sleep(10 * time.Millisecond) {
		if resize {
			err = session.WindowChange(rand.IntN(3000), rand.IntN(3000))
		} else {
			_, err = keys.Write(text)
		}
		if paste {
			time.Sleep(time.Second)
		}
	}
}
