package main

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/coder/websocket"
	"golang.org/x/crypto/ssh"
)

// browser plays over the socket that /play uses.
type browser struct {
	site    string
	sprites bool
	client  *http.Client
	conn    *websocket.Conn
}

// open hangs up on SSH, which is needed only for a link to the account.
func (b *browser) open(peer *ssh.Client, command string) (err error) {
	if b.client == nil {
		err = b.link(peer)
	}
	_ = peer.Close()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	query := url.Values{"size": {fmt.Sprint(screenWidth, screenHeight)}, "arg": strings.Fields(command)}
	if b.sprites {
		query.Set("cell", "40;20")
	}
	b.conn, _, err = websocket.Dial(
		ctx,
		"http://"+b.site+"/play/socket?"+query.Encode(),
		&websocket.DialOptions{HTTPClient: b.client},
	)
	if err == nil {
		b.conn.SetReadLimit(1 << 20)
	}
	return err
}

func (b *browser) link(peer *ssh.Client) error {
	var offer struct{ Code string }
	text, err := execute(peer, "link --json")
	if err := errors.Join(err, json.Unmarshal([]byte(text), &offer)); err != nil {
		return err
	}
	jar, _ := cookiejar.New(nil) // it cannot fail without options
	b.client = &http.Client{Jar: jar, Transport: new(http.Transport)}
	if err := b.request(http.MethodGet, "/play", ""); err != nil { // for the cookie
		return err
	}
	return b.request(http.MethodPost, "/play/link", offer.Code)
}

func (b *browser) request(method, path, body string) error {
	for {
		request, err := http.NewRequest(method, "http://"+b.site+path, strings.NewReader(body))
		if err != nil {
			return err
		}
		answer, err := b.client.Do(request)
		if err != nil {
			return err
		}
		// All clients share one address, and with it the limit on requests.
		_ = answer.Body.Close()
		if answer.StatusCode == http.StatusOK {
			return nil
		} else if answer.StatusCode != http.StatusTooManyRequests {
			return fmt.Errorf("linking a browser: %s", answer.Status)
		}
	}
}

func (b *browser) Write(keys []byte) (int, error) {
	return len(keys), b.conn.Write(context.Background(), websocket.MessageBinary, keys)
}

func (b *browser) next() ([]byte, error) {
	kind, message, err := b.conn.Read(context.Background())
	if kind == websocket.MessageText {
		return nil, errors.New(string(message))
	}
	return message, err
}

func (b *browser) close() {
	if b.conn != nil {
		_ = b.conn.CloseNow()
	}
}

// writeCells follows one frame in the form that the arcade's term package gives.
func (s *screen) writeCells(frame []byte, now time.Time) {
	const size, move, fg, bg, attr, text, signals, picture, sprites = 1, 2, 3, 4, 5, 6, 7, 8, 9
	for s.written = true; len(frame) > 0; {
		glyph, n := utf8.DecodeRune(frame)
		switch glyph {
		case size:
			n = 3
		case move:
			s.x, s.y, n = int(frame[1]), int(frame[2]), 3
		case fg:
			n = 4
		case bg:
			s.white, n = string(frame[1:4]) == "\xff\xff\xff", 4
		case attr:
			n = 2
		case text:
			s.x, n = s.x+int(frame[1]), 4+int(binary.BigEndian.Uint16(frame[2:]))
		case signals:
			n = 3 + int(binary.BigEndian.Uint16(frame[1:]))
		case picture:
			n = 5 + int(binary.BigEndian.Uint16(frame[3:]))
		case sprites:
			n = 1 + s.readSprites(frame[1:], now)
		default:
			s.put(glyph, now)
		}
		frame = frame[n:]
	}
}
