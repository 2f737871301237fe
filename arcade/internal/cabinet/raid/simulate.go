package raid

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine"
	"gemfall/engine/raid"
)

const (
	usualGames = 60
	// arcades is how many are simulated for each row.
	arcades = 200
	// attendance is the chance, as a percentage, that a regular plays their tries on a day.
	attendance = 90
	// escaped stands for the day on which a boss fell that never did.
	escaped = 8
)

// tries has the damage of some games, by a boss's id and its phase.
type tries map[string][len(cabinet.RaidMarks)][]int

// simulate has bots play each phase, and then has arcades of regulars, whose tries
// are drawn from the casual bot's, fight week after week by the rules that the hall uses.
func simulate(s cabinet.Simulation) error {
	var played [engine.Hard + 1]tries
	for strength := range played {
		var err error
		if played[strength], err = playTries(s, engine.Strength(strength)); err != nil {
			return err
		}
	}
	rows := [][]string{{"boss", "phase", "easy", "medium", "hard", "most"}}
	for _, boss := range raid.Bosses() {
		for i, phase := range boss.Phases {
			row, most := []string{boss.Name, phase.Name}, 0
			for _, games := range played {
				row = append(row, strconv.Itoa(mean(games[boss.ID][i])))
				most = max(most, slices.Max(games[boss.ID][i]))
			}
			rows = append(rows, append(row, strconv.Itoa(most)))
		}
	}
	if err := s.Table(rows); err != nil {
		return err
	}
	return s.Table(weeksTable(played[engine.Medium]))
}

func playTries(s cabinet.Simulation, strength engine.Strength) (tries, error) {
	const phases = len(cabinet.RaidMarks)
	bosses, games := raid.Bosses(), s.GamesOr(usualGames)
	damage, err := cabinet.Each(s, strength.String(), len(bosses)*phases*games, func(i int) (int, error) {
		config := bosses[i/games/phases].Try(i/games%phases, raid.MostDamage, raid.MostDamage)
		rng := engine.NewRand(engine.SeedOf(uint64(i)))
		match, err := raid.Rules.Start(rng.Seed(), 1, config)
		if err != nil {
			return 0, err
		}
		return match.PlayOut([]engine.Bot{raid.Rules.NewBot(strength, rng)}, engine.Never).Results[0].Score, nil
	})
	played := tries{}
	for i, boss := range bosses {
		byPhase := slices.Collect(slices.Chunk(damage[i*phases*games:(i+1)*phases*games], games))
		played[boss.ID] = [phases][]int(byPhase)
	}
	return played, err
}

func mean(numbers []int) int {
	sum := 0
	for _, n := range numbers {
		sum += n
	}
	return sum / len(numbers)
}

// histories are how many regulars an arcade has, week by week. The last week is the one reported.
var histories = [][]int{
	{1}, {1, 1}, {1, 1, 1, 1},
	{3}, {3, 3}, {3, 3, 3, 3},
	{30}, {30, 30}, {30, 30, 30, 30},
	{300}, {300, 300}, {300, 300, 300, 300},
	{3, 3, 3, 300}, {300, 300, 300, 3}, {300, 300, 300, 3, 3},
}

func weeksTable(played tries) [][]string {
	rows := [][]string{{"players, week by week", "won", "earliest day", "median day", "latest day"}}
	for _, history := range histories {
		days := daysOfFall(played, history, arcades)
		won, _ := slices.BinarySearch(days, escaped)
		row := []string{fmt.Sprint(history), cabinet.Percent(won, len(days))}
		for _, day := range []int{days[0], days[len(days)/2], days[len(days)-1]} {
			if day == escaped {
				row = append(row, "never")
			} else {
				row = append(row, strconv.Itoa(day))
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// daysOfFall returns, in order, the day of the last week on which each of some arcades won.
func daysOfFall(played tries, history []int, arcades int) (days []int) {
	rules := raiding()
	for arcade := range arcades {
		rng := engine.NewRand(engine.SeedOf(uint64(arcade)))
		monday := cabinet.WeekOf(time.Unix(0, 0)).AddDate(0, 0, 7*(arcade+1)) // each starts with another boss
		var earlier []cabinet.Raid
		day := 0
		for week, players := range history {
			fight := rules.Open(monday.AddDate(0, 0, 7*week), earlier)
			day = fightWeek(&fight, played, players, rng)
			earlier = slices.Insert(earlier, 0, fight)
		}
		days = append(days, day)
	}
	slices.Sort(days)
	return days
}

// fightWeek returns the day on which the boss fell, from 1.
func fightWeek(fight *cabinet.Raid, played tries, players int, rng *engine.Rand) int {
	for day := 1; day < escaped; day++ {
		today := fight.Opened.AddDate(0, 0, day-1)
		for range players {
			if !rng.Chance(attendance) {
				continue
			}
			for range cabinet.RaidTries {
				games := played[fight.Boss][fight.Phase()]
				fight.Hit(0, today, games[rng.IntN(len(games))])
			}
		}
		if fight.Fallen() {
			return day
		}
	}
	return escaped
}
