package campaign

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/campaign"
	"gemfall/storage"
)

// player is one account on a Monday, in an arcade that has only boards and a secret.
type player struct {
	cabinet.World
	t       *testing.T
	account storage.Account
	now     time.Time
}

func newPlayer(t *testing.T) *player {
	p := &player{t: t, now: time.Date(2030, 1, 7, 12, 0, 0, 0, time.UTC)}
	p.account = storage.Account{ID: 1, Scores: map[string]storage.Entry{}, Saves: map[string]json.RawMessage{}}
	return p
}

func (*player) Made(*storage.Account, string) (cabinet.Made, error) { return cabinet.Made{}, nil }

func (*player) Secret() []byte { return []byte("secret") }

// Find knows any level's board, in an edition of its own.
func (*player) Find(name cabinet.BoardName) (cabinet.Board, bool) {
	board := cabinet.Board{Name: name}
	if id, ok := strings.CutPrefix(string(name), "level:"); ok {
		board.Level = cabinet.Level{Pack: "campaign", ID: id, Edition: "test"}
	}
	return board, true
}

func (p *player) ledger() *cabinet.Ledger { return cabinet.NewLedger(p, &p.account, p.now, "replay") }

func (p *player) plan(c *cabinet.Cabinet, level string) cabinet.Plan {
	p.t.Helper()
	plan, err := c.Solo.Plan(p.ledger(), level)
	if err != nil {
		p.t.Fatal(err)
	}
	return plan
}

// play settles a game of the given moves or, with none, of the look-ahead bot's.
func (p *player) play(c *cabinet.Cabinet, level string, moves ...string) (cabinet.Facts, cabinet.Receipt) {
	p.t.Helper()
	plan := p.plan(c, level)
	game, err := c.Rules.Start(engine.SeedOf(1), 1, plan.Config)
	for _, move := range moves {
		if err == nil {
			_, err = game.Play(0, move)
		}
	}
	if err != nil {
		p.t.Fatal(err)
	}
	if len(moves) == 0 {
		game.PlayOut([]engine.Bot{c.Rules.NewBot(engine.Hard, engine.NewRand(engine.SeedOf(1)))}, 3600*engine.Second)
	}
	game.Advance(3600 * engine.Second)
	facts := c.FactsOf(game)[0]
	return facts, c.Solo.Settle(p.ledger(), plan, facts)
}

func builtIn(t *testing.T) Levels {
	t.Helper()
	levels, err := Load("")
	if err != nil {
		t.Fatal(err)
	}
	return levels
}

// drawn is a campaign of one level, on which "swap d1 c1" scores 100 and breaks one of two crates.
func drawn(t *testing.T, attributes string) *cabinet.Cabinet {
	t.Helper()
	levels, err := campaign.Load(strings.NewReader(`<levels><level id="1" colours="7" ` + attributes + `><board>
		r r b r
		1 y p o
		g g w g
		b y p 1
	</board></level></levels>`))
	if err != nil {
		t.Fatal(err)
	}
	return Levels(levels).Cabinet()
}
