package arcade_test

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"gemfall/arcade"
)

type message struct {
	Type, Message, Replay string
	View                  json.RawMessage
	Legal                 []string
	Won                   bool
	Score                 int
}

type bot struct {
	*client
	moves io.Writer
	lines *json.Decoder
}

func (s *server) bot(name, command string) *bot {
	c := s.player(name)
	c.expect("bot enable", 0, "bot's account")
	session, err := c.NewSession()
	s.must(err)
	moves, _ := session.StdinPipe()
	lines, _ := session.StdoutPipe()
	s.must(session.Start(command))
	return &bot{c, moves, json.NewDecoder(lines)}
}

func (b *bot) next() (m message) {
	b.server.t.Helper()
	b.server.must(b.lines.Decode(&m))
	return m
}

// finish plays at random to the end, and counts the moves.
func (b *bot) finish() (result message, moves int) {
	rng := rand.New(rand.NewPCG(1, 2))
	for result = b.next(); result.Type != "result"; result = b.next() {
		if result.Type == "state" {
			moves++
			fmt.Fprintf(b.moves, "%s\r\n", result.Legal[rng.IntN(len(result.Legal))])
		}
	}
	return result, moves
}

func TestBotsPlayEveryGame(t *testing.T) {
	for _, game := range []string{"campaign 1", "daily", "blitz", "versus easy", "quest 1", "duel", "stack 1", "arena hard"} {
		t.Run(game, func(t *testing.T) {
			serveInMemory(t, func(s *server) {
				b, began := s.bot("robot", "bot play "+game), time.Now()
				result, moves := b.finish()
				if seconds := time.Since(began).Seconds(); game == "versus easy" && float64(moves) > 2*seconds+1 {
					s.t.Errorf("the bot made %d moves in %.1f s", moves, seconds)
				}
				if game == "daily" {
					b.expect("replay "+result.Replay, 1, "opens when its day has closed")
					return
				}
				record, _ := b.run("replay " + result.Replay)
				outcome, err := arcade.Verify(strings.NewReader(record))
				s.must(err)
				if outcome.Results[0].Score != result.Score || outcome.Results[0].Won != result.Won {
					s.t.Errorf("the bot was told %+v, but its replay gives %+v", result, outcome)
				}
				b.expect("top "+strings.Fields(game)[0]+" --json", 0, `^\[\]\n$`)
			})
		})
	}
}

func TestBadLinesLoseNothing(t *testing.T) {
	serveInMemory(t, func(s *server) {
		b := s.bot("robot", "bot play daily")
		first := b.next()
		for line, why := range map[string]string{"": "is not a move", "swap a1 h8": "not neighbours", "tick": "only the clock", strings.Repeat("x", 1<<20): "at most 64 bytes"} {
			fmt.Fprintln(b.moves, line)
			refusal, again := b.next(), b.next()
			if refusal.Type != "error" || !strings.Contains(refusal.Message, why) ||
				string(again.View) != string(first.View) {
				s.t.Errorf("%.20q: got %+v and then %s", line, refusal, again.View)
			}
		}
		s.player("ada").expect("bot play daily", 1, "bot enable")
	})
}

// answer sends a line and reads on to the next state. It returns the refusal, if any.
func (b *bot) answer(line string) (refusal string) {
	fmt.Fprintln(b.moves, line)
	reply := b.next()
	if reply.Type == "error" {
		b.next()
	}
	return reply.Message
}

func TestSwapsMayBeReversedButMustMakeALine(t *testing.T) {
	for _, game := range []string{"campaign 1", "versus easy", "quest 1"} {
		t.Run(game, func(t *testing.T) {
			serveInMemory(t, func(s *server) {
				b := s.bot("robot", "bot play "+game)
				state := b.next()
				for _, swap := range []string{"swap a1 b1", "swap a2 b2", "swap a3 b3", "swap a4 b4", "swap a5 b5", "swap a6 b6"} {
					if slices.Contains(state.Legal, swap) {
						continue
					}
					if refusal := b.answer(swap); !strings.Contains(refusal, "makes no line") {
						s.t.Errorf("%s makes no line, but got %q", swap, refusal)
					}
				}
				words := strings.Fields(state.Legal[len(state.Legal)-1])
				if refusal := b.answer("swap " + words[2] + " " + words[1]); refusal != "" {
					s.t.Errorf("the reverse of %s was refused: %s", words, refusal)
				}
			})
		})
	}
}

func TestBotsMayMakeTheMovesThatAreNotListed(t *testing.T) {
	for game, moves := range map[string][]string{"campaign 1": {"hint", "shuffle"}, "versus": {"hint"}, "arena": {"walk 7 7"}} {
		t.Run(game, func(t *testing.T) {
			serveInMemory(t, func(s *server) {
				b := s.bot("robot", "bot play "+game)
				b.next()
				for _, move := range moves {
					if refusal := b.answer(move); refusal != "" {
						s.t.Errorf("%s was refused: %s", move, refusal)
					}
				}
			})
		})
	}
}

func TestBotJoinsARoom(t *testing.T) {
	serveInMemory(t, func(s *server) {
		host := s.player("ada").open("versus")
		host.press("jj\r\r")
		b := s.bot("robot", "bot join "+host.await(`join (\w{8})`)[1])
		host.await(`robot \[bot\] +ready`)
		host.press("r")
		if result, _ := b.finish(); !result.Won {
			s.t.Errorf("the bot lost to an idle player: %+v", result)
		}
		host.await(`1st  robot \[bot\](?s:.*)Not rated`)
	})
}

func TestBotThatLeavesPaysAndFeedsNobody(t *testing.T) {
	serveInMemory(t, func(s *server) {
		quitter, stayer := s.bot("quitter", "bot play versus quick"), s.bot("stayer", "bot play versus quick")
		quitter.next()
		fmt.Fprintln(quitter.moves, "forfeit")
		stayer.finish()
		stayer.expect("top versus --bots", 0, `2 +quitter +1184 +yes .*\n$`)
	})
}

func TestBotIsToldThatItsSearchHasEnded(t *testing.T) {
	serveInMemory(t, func(s *server) {
		c := s.player("robot")
		c.expect("bot enable", 0, "bot's account")
		time.AfterFunc(time.Second, func() { c.run("bot play duel") })
		c.expect("bot play versus quick", 1, "taken over")
	})
}

func TestBannedBotIsToldWhy(t *testing.T) {
	serveInMemory(t, func(s *server) {
		c, admin := s.player("robot"), s.dial("admin")
		c.expect("bot enable", 0, "bot's account")
		session, err := c.NewSession()
		s.must(err)
		_, _ = session.StdinPipe() // left open, as by a bot that is thinking
		time.AfterFunc(time.Second, func() { admin.run("admin ban robot too clever") })
		if out, _ := session.CombinedOutput("bot play campaign 1"); !strings.Contains(string(out), "too clever") {
			s.t.Errorf("the bot was told %s", out)
		}
	})
}

func TestBotsPaceOutlastsItsGames(t *testing.T) {
	serveInMemory(t, func(s *server) {
		began := time.Now()
		for range 6 {
			b := s.bot("robot", "bot play campaign 1")
			fmt.Fprint(b.moves, strings.Repeat("no move\n", 100), strings.Repeat("x", 100*4096), "\nforfeit\n")
			for b.next().Type != "result" {
			}
		}
		// The clock is fake. 1,200 lines and parts of lines, less a burst of 200, take five seconds.
		if took := time.Since(began); took < 5*time.Second {
			s.t.Errorf("they took %v", took)
		}
	})
}

func TestBotsRaceFollowAndReviewAmongThemselves(t *testing.T) {
	serveInMemory(t, func(s *server) {
		first := s.bot("first", "bot play campaign 1")
		result, _ := first.finish()
		first.expect(
			"review "+result.Replay+" --json",
			0,
			`^{"accuracy":\d+,"moves":\[{"input":0,"played":"\w+ .*"best":.*"loss":\d+}`,
		)
		second := s.bot("second", "bot play puzzle 1")
		second.finish()
		code := first.expect("challenge "+result.Replay+" second --json", 0, `"code":"(\w+)".*"command":"ssh -t .* race \w+"`)[1]
		second.expect("challenges --json", 0, `"code":"`+code+`","title":"Level 1","from":"first"`)
		if run, _ := s.bot("second", "bot play race "+code).finish(); run.Score == 0 {
			s.t.Errorf("got %+v", run)
		}
		second.expect("top race:"+code+" --bots", 0, `(?s)\n1 .*\n2 `)
		second.expect("follow first", 0, "You follow first")
		second.expect("top level:1 --following --json", 0, `^\[{"rank":1,"name":"first"[^}]*}\]`)
		first.expect("inbox --json", 0, `"kind":"result","text":"second .*"read":false`)
		first.expect("inbox --json", 0, `"read":true`)
		first.expect("tasks", 0, `^ID.*\n.*\n.*\n.*\n$`)
		first.expect("ladder duel --json", 0, `^\[{"name":"\w+","rating":\d+,"state":"open".*"locked"`)
		s.player("ada").expect("follow first", 1, "bots keep to bots")
	})
}
