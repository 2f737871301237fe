package campaign

import "gemfall/engine/match3"

// pricing values the results of a move for a bot, by the goals still open. Its
// unit is a tenth of a point in a game played for score.
type pricing struct {
	point int
	hit   [match3.KindCount]int
	gem   [match3.MaxColours + 1]int
	// made and fired are what any special is worth to the goals, beyond its use.
	made, fired int
	// relicRow is the price of bringing a relic one row down, and depth the most rows there are.
	relicRow, depth int
	// escape is the cost of a butterfly getting away, and burn that of a fuse reaching zero.
	escape, burn int
	lastMove     bool
	// spending is true once there are too few moves left to save specials for.
	spending bool
}

// specialWorth is the price of having a special on the board.
var specialWorth = match3.Specials{
	match3.RowStripe:    4500,
	match3.ColumnStripe: 4500,
	match3.Bomb:         5000,
	match3.Rainbow:      10_000,
	match3.Seeker:       3000,
}

// nuisance is the price of a hit on what is in the way, though it is no goal.
var nuisance = [match3.KindCount]int{
	match3.Crate:       500,
	match3.ColourCrate: 700,
	match3.Armour:      700,
	match3.Chain:       800,
	match3.Moss:        1500,
}

const (
	// lossCost outweighs anything that a move can gain.
	lossCost = 300_000
	// keyWorth is the price of a key while a gate is shut, and guardWorth of a hit on what guards a boss.
	keyWorth   = 12_000
	guardWorth = 8000
	// bossWorth is the price of all of a boss's health.
	bossWorth = 200_000
)

func newPricing(view View, board *match3.Board) *pricing {
	p := &pricing{point: 1, hit: nuisance, lastMove: view.MovesLeft == 1, depth: view.Grid.Rows()}
	p.spending = p.lastMove
	if view.Mode != LevelMode {
		p.point = 10
	} else if view.MovesLeft > 0 && view.MovesLeft <= countSpecials(board) {
		p.spending = true
	}
	for portal := range board.Find(match3.Portal) {
		p.depth = max(p.depth, board.Depth(portal)+view.Grid.Rows()-portal.Row)
	}
	for _, goal := range view.Goals {
		if goal.Left() > 0 {
			p.wantGoal(goal, view, board)
		}
	}
	if board.Count(match3.Gate) > 0 {
		p.hit[match3.Key] += keyWorth
	}
	if board.Count(match3.Fuse) > 0 {
		p.burn = lossCost
	}
	p.priceGenerators(view.Grid, board)
	return p
}

func countSpecials(board *match3.Board) (n int) {
	for _, kind := range specialKinds {
		n += board.Count(kind)
	}
	return n
}

func (p *pricing) wantGoal(goal Progress, view View, board *match3.Board) {
	// The last few of anything are the hardest to reach.
	price := 2000 + 16_000/goal.Left()
	switch {
	case view.Bounty > 0:
		p.want(goal.Kind, goal.Colour, view.Bounty*p.point)
	case goal.Kind == BossGoal && view.Boss != nil:
		p.wantHurt(view.Boss)
	case goal.Kind == GemsGoal:
		p.want(goal.Kind, goal.Colour, price/2)
	case goal.Kind == RelicsGoal:
		p.want(goal.Kind, goal.Colour, 4000*p.depth)
	case goal.Kind == SpecialsGoal, goal.Kind == BlastsGoal, goal.Kind == ArmourGoal:
		p.want(goal.Kind, goal.Colour, 2*price)
	default:
		p.want(goal.Kind, goal.Colour, price)
	}
	spare := goal.Counted && (board.Count(match3.Butterfly) > goal.Left() || board.Generates(match3.Butterfly))
	if goal.Kind == ButterfliesGoal && !spare {
		p.escape = lossCost
	}
}

func (p *pricing) wantHurt(boss *BossView) {
	for _, weakness := range boss.Weaknesses {
		price := max(bossWorth*weakness.Damage/boss.MaxHealth, 1)
		if boss.Guarded {
			price /= 4
		}
		p.want(weakness.Kind, weakness.Colour, price)
	}
	if boss.Guard != match3.Empty {
		p.hit[boss.Guard] += guardWorth
	}
	if boss.Next.Do == HealAct && boss.Next.Piece != match3.Empty {
		p.hit[boss.Next.Piece] += bossWorth / boss.MaxHealth
	}
}

// want sets the price of each one of what a goal counts.
func (p *pricing) want(kind GoalKind, colour match3.Colour, price int) {
	switch kind {
	case ScoreGoal:
		p.point = 10
	case GemsGoal:
		for c := range p.gem {
			if colour == match3.NoColour || colour == match3.Colour(c) {
				p.gem[c] += price
			}
		}
	case SpecialsGoal:
		p.made += price
	case BlastsGoal:
		p.made += price / 2
		p.fired += price
	case RelicsGoal:
		p.relicRow = price / p.depth
	case ArmourGoal: // only specials break it
		p.hit[match3.Armour] = price
		p.made += price / 4
	case ButterfliesGoal:
		p.hit[match3.Butterfly], p.escape = price, max(p.escape, price)
	default:
		p.hit[kind.Piece()] = price
	}
}

// priceGenerators goes by the mean of what they give, since a summary does not say which was hit.
func (p *pricing) priceGenerators(grid match3.Grid, board *match3.Board) {
	total := 0
	for generator := range board.Find(match3.Generator) {
		switch gift := grid.At(generator).Gives; {
		case int(gift) < len(specialWorth):
			total += specialWorth[gift] + p.fired/2
		case gift == match3.Relic:
			total += p.relicRow * p.depth / (2 + board.Count(gift))
		case p.hit[gift] > nuisance[gift]:
			total += 2 * p.hit[gift] / (2 + board.Count(gift))
		default:
			total -= 1000
		}
	}
	p.hit[match3.Generator] = total / max(board.Count(match3.Generator), 1)
}

func (p *pricing) of(sum *match3.Summary) int {
	worth := p.point * sum.Points
	for kind, hits := range &sum.Hits {
		worth += p.hit[kind] * hits
	}
	for colour, price := range &p.gem {
		worth += price * sum.Cleared[colour]
	}
	for kind, price := range &specialWorth {
		worth += p.made*sum.Made[kind] + p.fired*sum.Fired[kind]
		if !p.spending {
			worth += price * (sum.Made[kind] - sum.Fired[kind])
		}
	}
	return worth
}

// positional reports whether it matters where pieces are, and not only what a move clears.
func (p *pricing) positional() bool { return p.relicRow > 0 || p.escape > 0 || p.burn > 0 }

// atAGlance prices the first step of a move, and where it would leave relics, fuses and butterflies.
func (p *pricing) atAGlance(board *match3.Board, move match3.Move) int {
	sum := board.Preview(move)
	worth := p.of(&sum)
	if p.positional() {
		trial := *board
		sum = trial.Play(move, nil)
		worth += p.departures(&sum) + p.position(&trial) - p.position(board)
	}
	return worth
}

// bestAtAGlance returns the first of the best moves, if there are any.
func (p *pricing) bestAtAGlance(board *match3.Board, moves []match3.Move) (choice match3.Move, ok bool) {
	best := 0
	for i, move := range moves {
		worth := p.atAGlance(board, move)
		if i == 0 || worth > best {
			choice, best = move, worth
		}
	}
	return choice, len(moves) > 0
}

// departures prices what left the board, and so no longer counts in its position.
func (p *pricing) departures(sum *match3.Summary) int {
	return p.relicRow*(p.depth+1)*sum.Removed[match3.Relic] - p.escape*sum.Escaped
}

// position prices how far the relics have come, and how soon fuses and butterflies need clearing.
func (p *pricing) position(board *match3.Board) (worth int) {
	if !p.positional() {
		return 0
	}
	for relic := range board.Find(match3.Relic) {
		worth += p.relicRow * board.Depth(relic)
	}
	for moves := range board.Deadlines(match3.Fuse) {
		worth -= risk(p.burn, moves)
	}
	for moves := range board.Deadlines(match3.Butterfly) {
		worth -= risk(p.escape, moves)
	}
	return worth
}

// risk is the share of a cost that is to be feared, with so many moves in which to avoid it.
func risk(cost, moves int) int { return cost / ((moves + 1) * (moves + 1)) }
