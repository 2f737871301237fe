package raid

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
)

// Settle is the [result.Settler] of the raid. A try's damage comes off the boss of the
// week in which it began, in the transaction that stores its result, and so exactly once.
func (s *Service) Settle(g *result.Game) {
	rules, seat := g.Cabinet.Raiding, &g.Seats[g.Plan.Seat]
	if rules == nil || g.Plan.Board == "" || g.Plan.SkipsProgress() || !g.Stored(seat) {
		return
	}
	if seat.Facts.Score == 0 || seat.Account.Hidden { // a banned player's saved try is closed with its week
		return
	}
	row := load(g.Tx, rules, g.Started, seat.Bot)
	switch {
	case row.Fallen():
		seat.Receipt.Lines = append(seat.Receipt.Lines, "The boss fell while you fought", "You share the trophy")
		return
	case row.Ended:
		seat.Receipt.Lines = append(seat.Receipt.Lines, "The boss had already got away")
		return
	}
	before := row.Raid
	row.Hit(seat.Account.ID, g.Started, seat.Facts.Score)
	row.Ended = row.Fallen()
	table.Put(g.Tx, keyOf(g.Started, seat.Bot), row)
	describe(&seat.Receipt, before, row.Raid)
	if !seat.Bot {
		g.Tx.After(func() { s.tell(rules, seat, before, row.Raid) })
	}
}

func describe(receipt *cabinet.Receipt, before, after cabinet.Raid) {
	if after.Fallen() {
		receipt.Headline = "Victory!"
		receipt.Lines = append(receipt.Lines, "You struck the last blow", "All who helped win the trophy")
		return
	}
	if after.Phase() > before.Phase() {
		receipt.Lines = append(receipt.Lines, words.Format("You drove the boss into phase %d", after.Phase()+1))
	}
	receipt.Lines = append(receipt.Lines, words.Format("The boss has %d left", after.Left()))
}

// tell makes news of what a try has changed.
func (s *Service) tell(rules *cabinet.Raiding, seat *result.Seat, before, after cabinet.Raid) {
	boss, news := rules.Boss(after.Boss), presence.News{About: seat.Player}
	switch {
	case after.Fallen():
		helpers := s.helpers(rules, after, false)
		news.Kind, news.Text = "raid_ended", words.Plural(helpers,
			"%s has fallen to %s! %d raider wins the trophy", "%s has fallen to %s! %d raiders share the trophy",
			boss.Name, seat.Name, helpers)
	case after.Phase() > before.Phase():
		news.Kind, news.Text = "raid_phase", words.Format("%s drove %s into phase %d: %s",
			seat.Name, boss.Name, after.Phase()+1, boss.Phases[after.Phase()])
	case after.Health > before.Health:
		news = presence.News{
			Kind: "raid_grew",
			Text: words.Format("So many have come that %s grows to %d health", boss.Name, after.Health),
		}
	default:
		return
	}
	s.News.Publish(news)
}
