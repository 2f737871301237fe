package main

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
)

// rudeFor is how long one act of rudeness lasts before it starts over.
const rudeFor = 20 * time.Second

// offences each get a connection with a new key, which is closed after rudeFor.
// Their errors are the server's refusals, and so are not looked at.
var offences = []func(*crowd, *ssh.Client){
	func(_ *crowd, peer *ssh.Client) { pester(peer, false, everyMoment("\x0c")) }, // Ctrl+L asks for a whole screen
	func(_ *crowd, peer *ssh.Client) { pester(peer, true, resizeWildly) },
	func(_ *crowd, peer *ssh.Client) {
		pester(peer, true, everyMoment("\x1b[200~"+strings.Repeat("x", 1<<20)+"\x1b[201~"))
	},
	bounceAndExport, hoardInput, hoardRooms, endlessLine, restartBotGames, guessLinkCodes, forfeitAtOnce, fetchReplays,
}

// misbehave runs clients that treat the server badly, one of each kind in turn, all from
// one address of their own. What happens to them is not counted; what happens to the others is.
func (crowd *crowd) misbehave(n int) {
	for i := range n {
		crowd.running.Go(func() {
			for crowd.pause(rand.N(time.Second)) {
				crowd.offend(i % (len(offences) + 2))
			}
		})
	}
}

// rudely dials from another loopback address, since limits are by address.
var rudely = net.Dialer{Timeout: patience, LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}

func (crowd *crowd) offend(kind int) {
	neverLogsIn, vanishes := len(offences), len(offences)+1
	conn, err := rudely.Dial("tcp", crowd.address)
	if err != nil {
		return
	}
	defer conn.Close()
	if kind != neverLogsIn {
		peer, err := logIn(conn, newKey())
		if err != nil {
			return
		}
		if kind == vanishes {
			_, _, _, _ = terminal(peer, "")
			_ = conn.(*net.TCPConn).SetLinger(0) // a reset, not a goodbye
			return
		}
		go offences[kind](crowd, peer)
	}
	crowd.pause(rudeFor)
}

type pestering func(*ssh.Session, io.Writer) error

func everyMoment(keys string) pestering {
	return func(_ *ssh.Session, w io.Writer) error {
		_, err := io.WriteString(w, keys)
		return err
	}
}

func resizeWildly(session *ssh.Session, _ io.Writer) error {
	return session.WindowChange(rand.IntN(3000), rand.IntN(3000))
}

func pester(peer *ssh.Client, reads bool, with pestering) { pesterAt(peer, "", reads, with) }

// pesterAt goes on until the connection is closed.
func pesterAt(peer *ssh.Client, screen string, reads bool, with pestering) {
	session, keys, output, err := terminal(peer, screen)
	if err == nil && reads {
		go func() { _, _ = io.Copy(io.Discard, output) }()
	}
	for ; err == nil; time.Sleep(5 * time.Millisecond) {
		err = with(session, keys)
	}
}

// repeat runs a command with an input until the connection is closed.
func repeat(peer *ssh.Client, command, input string) {
	for session, err := peer.NewSession(); err == nil; session, err = peer.NewSession() {
		session.Stdin = strings.NewReader(input)
		_ = session.Run(command)
		_ = session.Close()
	}
}

func signUp(peer *ssh.Client, asBot bool) {
	_, _ = execute(peer, fmt.Sprint("name rude", rand.IntN(1e9)))
	if asBot {
		_, _ = execute(peer, "bot enable")
	}
}

func bounceAndExport(_ *crowd, peer *ssh.Client) {
	signUp(peer, false)
	for range 5 {
		go repeat(peer, "export", "")
	}
	pesterAt(peer, "campaign 1", true, everyMoment("d"))
}

func hoardInput(_ *crowd, peer *ssh.Client) {
	for range 10 {
		if channel, requests, err := peer.OpenChannel("session", nil); err == nil {
			go ssh.DiscardRequests(requests)
			go func() { _, _ = channel.Write(make([]byte, 2<<20)) }()
		}
	}
}

func hoardRooms(_ *crowd, peer *ssh.Client) {
	signUp(peer, true)
	repeat(peer, "bot play arena", "")
}

func endlessLine(_ *crowd, peer *ssh.Client) {
	signUp(peer, true)
	repeat(peer, "bot play campaign", strings.Repeat("x", 16<<20))
}

func restartBotGames(_ *crowd, peer *ssh.Client) {
	signUp(peer, true)
	repeat(peer, "bot play campaign", strings.Repeat("hint\n", 200)+"forfeit\n")
}

func guessLinkCodes(_ *crowd, peer *ssh.Client) { repeat(peer, "link WRONG", "") }

func forfeitAtOnce(_ *crowd, peer *ssh.Client) {
	signUp(peer, true)
	repeat(peer, "bot play duel quick", "forfeit\n")
}

// fetchReplays asks the web page for the best replay of level 1, over and over.
func fetchReplays(crowd *crowd, peer *ssh.Client) {
	var rows []struct{ Replay string }
	if text, _ := execute(peer, "top level:1 --json"); json.Unmarshal([]byte(text), &rows) != nil || len(rows) == 0 {
		return
	}
	web := http.Client{Timeout: patience, Transport: &http.Transport{DialContext: rudely.DialContext}}
	defer web.CloseIdleConnections()
	for end := time.Now().Add(rudeFor); time.Now().Before(end); {
		response, err := web.Get("http://" + crowd.web + "/api/replay/" + rows[0].Replay)
		if err != nil {
			return
		}
		_, _ = io.Copy(io.Discard, response.Body)
		_ = response.Body.Close()
	}
}
