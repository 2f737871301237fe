package cabinet

import (
	"strconv"

	"gemfall/arcade/internal/words"
)

// PackPrefix begins the name of a pack's cabinet, and of each of its boards.
const PackPrefix = "pack:"

// Pack is an operator's own levels for a solo game, served beside the built-in ones as a
// cabinet of their own. The game's code goes on using its usual names for boards and saves,
// and the pack turns them into its own. A nil pack is the built-in content, and turns nothing.
type Pack struct {
	// Name is what people type, and Game the cabinet whose rules and screens it has.
	Name, Game string
	Levels     int

	title  string
	series Series
	// boards has the pack's own by the game's names, so that a game which outlives its pack still counts.
	boards map[BoardName]Board
}

var packLevel = words.Define("pack.level", func(r words.Ref) words.Text {
	return words.Format("%s, level %d", r.Name, r.N)
})

// AsPack turns a cabinet that was made with a pack's levels into the pack's own. The first
// of its boards must be its total. The pack has no badges, tasks or daily level.
func AsPack(c *Cabinet, name, title string) *Cabinet {
	p := &Pack{Name: name, Game: c.Name, title: title, boards: map[BoardName]Board{}}
	own := &Cabinet{
		Name:        p.Cabinet(c.Name),
		Title:       words.Verbatim(title),
		Pack:        p,
		Rules:       c.Rules,
		Solo:        p.solo(c.Solo),
		BotGap:      c.BotGap,
		SumUp:       c.SumUp,
		NewObserver: c.NewObserver,
		Review:      c.Review,
		Simulate:    c.Simulate,
	}
	for i, board := range c.Boards {
		usual := board.Name
		switch number, _ := board.Series.Member(usual); {
		case i == 0:
			board.Name, board.Title = BoardName(own.Name), own.Title
		case board.Level != Level{}:
			p.series, board.Series = board.Series, Series(own.Name)
			n, _ := strconv.Atoi(number) // a level's board has its number
			board.Name, board.Title, board.Level.Pack = board.Series.Board(n), packLevel.With(n, title).Text(), own.Name
			p.Levels++
		default:
			continue
		}
		p.boards[usual] = board
		own.Boards = append(own.Boards, board)
	}
	return own
}

func (p *Pack) solo(game *Solo) *Solo {
	return &Solo{
		Plan: func(ledger *Ledger, level string) (Plan, error) {
			defer p.enter(ledger)()
			plan, err := game.Plan(ledger, level)
			if err == nil && !plan.Day.IsZero() {
				return Plan{}, words.Errorf("%s has no daily level", p.title)
			}
			plan.Board, plan.Title = p.Board(plan.Board), packLevel.With(plan.Title.N, p.title)
			return plan, err
		},
		Settle: func(ledger *Ledger, plan Plan, facts Facts) Receipt {
			defer p.enter(ledger)()
			return game.Settle(ledger, plan, facts)
		},
		Recount: func(ledger *Ledger) {
			defer p.enter(ledger)()
			game.Recount(ledger)
		},
		Race: game.Race,
	}
}

func (p *Pack) enter(ledger *Ledger) (leave func()) {
	ledger.pack = p
	return func() { ledger.pack = nil }
}

// Cabinet returns the pack's name for its game's cabinet.
func (p *Pack) Cabinet(usual string) string {
	if p == nil {
		return usual
	}
	return PackPrefix + p.Name
}

// Board returns the pack's name for one of its game's boards.
func (p *Pack) Board(usual BoardName) BoardName {
	if p == nil {
		return usual
	}
	if board, ok := p.boards[usual]; ok {
		return board.Name
	}
	if number, ok := p.series.Member(usual); ok { // of a level that it has no more
		return Series(PackPrefix + p.Name).Named(number)
	}
	return usual
}

// save returns the pack's name for one of its game's saves.
func (p *Pack) save(usual string) string {
	if p == nil {
		return usual
	}
	return PackPrefix + p.Name + "/" + usual
}

// In returns the player's progress in a pack, under the names that its game uses.
func (p Progress) In(pack *Pack) Progress {
	p.pack = pack
	return p
}

// InPack reports whether this is the progress in a pack.
func (p Progress) InPack() bool { return p.pack != nil }
