package sshd

import (
	"testing"
	"testing/synctest"
	"time"
)

// slowLink takes a second over each write.
type slowLink struct{}

func (slowLink) Write(p []byte) (int, error) {
	time.Sleep(time.Second)
	return len(p), nil
}

func TestSlowReaderOfALongAnswerIsNotStalled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stall := time.AfterFunc(time.Hour, func() { t.Error("a client that kept reading was dropped") })
		n, err := (guardedWriter{slowLink{}, stall, 30 * time.Second}).Write(make([]byte, 100*maxWrite))
		if n != 100*maxWrite {
			t.Errorf("wrote %d bytes: %v", n, err)
		}
	})
}
