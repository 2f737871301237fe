package arcade_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"gemfall/arcade"
)

// takeTurn plays the first legal move for as long as it is asked, and returns the last line.
func (c *client) takeTurn(code string) message {
	session, err := c.NewSession()
	c.server.must(err)
	defer session.Close()
	moves, _ := session.StdinPipe()
	lines, _ := session.StdoutPipe()
	c.server.must(session.Start("bot join " + code))
	b := &bot{c, moves, json.NewDecoder(lines)}
	m := b.next()
	for ; m.Type == "state"; m = b.next() {
		fmt.Fprintln(moves, m.Legal[0])
	}
	c.server.must(session.Wait())
	return m
}

func TestBotsPlayASlowDuelAcrossARestart(t *testing.T) {
	s := serve(t, func(c *arcade.Config) { c.InputRate = 100_000 })
	bots := []*client{s.player("ada"), s.player("bob")}
	for _, b := range bots {
		b.expect("bot enable", 0, "bot's account")
	}
	s.dial("").expect("slow-duel bob", 1, "a guest has none")
	s.dial("").expect("turns", 1, "a guest has none")
	s.player("eve").expect("slow-duel bob", 1, "bots keep to bots")
	code := bots[0].expect("slow-duel bob --json", 0, `"code":"(\w{10})","rival":"bob"`)[1]
	bots[1].expect("turns --json", 0, `^\[{"code":"`+code+`","rival":"ada","yours":true,"due":"\d{4}-`)
	if m := bots[0].takeTurn(code); m.Type != "wait" {
		t.Fatalf("before the rival has come: %+v", m)
	}
	bots[0].expect("bot join "+code, 0, `^{"type":"wait"}\n$`)

	s.stop()
	s.start()
	bots = []*client{s.dial("bob"), s.dial("ada")}
	result := bots[0].takeTurn(code)
	for result.Type == "wait" {
		bots[0], bots[1] = bots[1], bots[0]
		result = bots[0].takeTurn(code)
	}
	other := bots[1].takeTurn(code)
	if result.Type != "result" || other.Type != "result" || other.Replay != result.Replay || other.Won == result.Won {
		t.Fatalf("the two are told %+v and %+v", result, other)
	}
	bots[1].expect("turns --json", 0, `^\[\]`)
	bots[1].expect("resign "+code, 1, "has been decided")
	replay, _ := bots[0].run("replay " + result.Replay)
	if _, err := arcade.Verify(strings.NewReader(replay)); err != nil {
		t.Error(err)
	}
}
