package campaign

import "gemfall/engine/match3"

// taste prices the results of a move for a bot, by the goals still open. Its
// unit is a tenth of a point in a game played for score.
type taste struct {
	point int
	hit   [match3.KindCount]int
	gem   [match3.MaxColours + 1]int
	// made and fired are what any special is worth to the goals, beyond its use.
	made, fired int
	// relicRow is the price of bringing a relic one row down, and depth the most rows there are.
	relicRow, depth int
	// escape is the cost of a butterfly getting away, and burn that of a fuse reaching zero.
	escape, burn int
	lastMove bool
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

func newTaste(view View, board *match3.Board) *taste {
	t := &taste{point: 1, hit: nuisance, lastMove: view.MovesLeft == 1, depth: view.Grid.Rows()}
	t.spending = t.lastMove
	if view.Mode != LevelMode {
		t.point = 10
	} else if view.MovesLeft > 0 && view.MovesLeft <= countSpecials(board) {
		t.spending = true
	}
	for portal := range board.Find(match3.Portal) {
		t.depth = max(t.depth, board.Depth(portal)+view.Grid.Rows()-portal.Row)
	}
	for _, goal := range view.Goals {
		if goal.Left() > 0 {
			t.wantGoal(goal, view, board)
		}
	}
	if board.Count(match3.Gate) > 0 {
		t.hit[match3.Key] += keyWorth
	}
	if board.Count(match3.Fuse) > 0 {
		t.burn = lossCost
	}
	t.priceGenerators(view.Grid, board)
	return t
}

func countSpecials(board *match3.Board) (n int) {
	for _, kind := range specialKinds {
		n += board.Count(kind)
	}
	return n
}

func (t *taste) wantGoal(goal Progress, view View, board *match3.Board) {
	// The last few of anything are the hardest to reach.
	price := 2000 + 16_000/goal.Left()
	switch {
	case view.Bounty > 0:
		t.want(goal.Kind, goal.Colour, view.Bounty*t.point)
	case goal.Kind == BossGoal && view.Boss != nil:
		t.wantHurt(view.Boss)
	case goal.Kind == GemsGoal:
		t.want(goal.Kind, goal.Colour, price/2)
	case goal.Kind == RelicsGoal:
		t.want(goal.Kind, goal.Colour, 4000*t.depth)
	case goal.Kind == SpecialsGoal, goal.Kind == BlastsGoal, goal.Kind == ArmourGoal:
		t.want(goal.Kind, goal.Colour, 2*price)
	default:
		t.want(goal.Kind, goal.Colour, price)
	}
	spare := goal.Counted && (board.Count(match3.Butterfly) > goal.Left() || board.Generates(match3.Butterfly))
	if goal.Kind == ButterfliesGoal && !spare {
		t.escape = lossCost
	}
}

func (t *taste) wantHurt(boss *BossView) {
	for _, weakness := range boss.Weaknesses {
		price := max(bossWorth*weakness.Damage/boss.MaxHealth, 1)
		if boss.Guarded {
			price /= 4
		}
		t.want(weakness.Kind, weakness.Colour, price)
	}
	if boss.Guard != match3.Empty {
		t.hit[boss.Guard] += guardWorth
	}
	if boss.Next.Do == HealAct && boss.Next.Piece != match3.Empty {
		t.hit[boss.Next.Piece] += bossWorth / boss.MaxHealth
	}
}

// want sets the price of each one of what a goal counts.
func (t *taste) want(kind GoalKind, colour match3.Colour, price int) {
	switch kind {
	case ScoreGoal:
		t.point = 10
	case GemsGoal:
		for c := range t.gem {
			if colour == match3.NoColour || colour == match3.Colour(c) {
				t.gem[c] += price
			}
		}
	case SpecialsGoal:
		t.made += price
	case BlastsGoal:
		t.made += price / 2
		t.fired += price
	case RelicsGoal:
		t.relicRow = price / t.depth
	case ArmourGoal: // only specials break it
		t.hit[match3.Armour] = price
		t.made += price / 4
	case ButterfliesGoal:
		t.hit[match3.Butterfly], t.escape = price, max(t.escape, price)
	default:
		t.hit[kind.Piece()] = price
	}
}

// priceGenerators goes by the mean of what they give, since a summary does not say which was hit.
func (t *taste) priceGenerators(grid match3.Grid, board *match3.Board) {
	total := 0
	for p := range board.Find(match3.Generator) {
		switch gift := grid.At(p).Gives; {
		case int(gift) < len(specialWorth):
			total += specialWorth[gift] + t.fired/2
		case gift == match3.Relic:
			total += t.relicRow * t.depth / (2 + board.Count(gift))
		case t.hit[gift] > nuisance[gift]:
			total += 2 * t.hit[gift] / (2 + board.Count(gift))
		default:
			total -= 1000
		}
	}
	t.hit[match3.Generator] = total / max(board.Count(match3.Generator), 1)
}

func (t *taste) of(sum *match3.Summary) int {
	worth := t.point * sum.Points
	for kind, hits := range &sum.Hits {
		worth += t.hit[kind] * hits
	}
	for colour, price := range &t.gem {
		worth += price * sum.Cleared[colour]
	}
	for kind, price := range &specialWorth {
		worth += t.made*sum.Made[kind] + t.fired*sum.Fired[kind]
		if !t.spending {
			worth += price * (sum.Made[kind] - sum.Fired[kind])
		}
	}
	return worth
}

// positional reports whether it matters where pieces are, and not only what a move clears.
func (t *taste) positional() bool { return t.relicRow > 0 || t.escape > 0 || t.burn > 0 }

// atAGlance prices the first step of a move, and where it would leave relics, fuses and butterflies.
func (t *taste) atAGlance(board *match3.Board, move match3.Move) int {
	sum := board.Preview(move)
	worth := t.of(&sum)
	if t.positional() {
		trial := *board
		sum = trial.Play(move, nil)
		worth += t.departures(&sum) + t.position(&trial) - t.position(board)
	}
	return worth
}

// bestAtAGlance returns the first of the best moves, if there are any.
func (t *taste) bestAtAGlance(board *match3.Board, moves []match3.Move) (choice match3.Move, ok bool) {
	best := 0
	for i, move := range moves {
		worth := t.atAGlance(board, move)
		if i == 0 || worth > best {
			choice, best = move, worth
		}
	}
	return choice, len(moves) > 0
}

// departures prices what left the board, and so no longer counts in its position.
func (t *taste) departures(sum *match3.Summary) int {
	return t.relicRow*(t.depth+1)*sum.Removed[match3.Relic] - t.escape*sum.Escaped
}

// position prices how far the relics have come, and how soon fuses and butterflies need clearing.
func (t *taste) position(board *match3.Board) (worth int) {
	if !t.positional() {
		return 0
	}
	for relic := range board.Find(match3.Relic) {
		worth += t.relicRow * board.Depth(relic)
	}
	for moves := range board.Deadlines(match3.Fuse) {
		worth -= risk(t.burn, moves)
	}
	for moves := range board.Deadlines(match3.Butterfly) {
		worth -= risk(t.escape, moves)
	}
	return worth
}

// risk is the share of a cost that is to be feared, with so many moves in which to avoid it.
func risk(cost, moves int) int { return cost / ((moves + 1) * (moves + 1)) }
