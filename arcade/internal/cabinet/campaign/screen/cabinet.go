package screen

import (
	"fmt"
	"os"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/tui"
	"gemfall/engine/campaign"
)

// Cabinets returns the campaign, Daily and Blitz. The campaign has the levels
// of a file, or the built-in ones if the path is empty.
func Cabinets(levelsPath string) ([]*tui.Cabinet, error) {
	l, err := loadLevels(levelsPath)
	if err != nil {
		return nil, err
	}
	return []*tui.Cabinet{
		{
			Cabinet: l.backend(), Color: 0xff5f87, Poster: campaignPoster, Help: campaignHelp + boardHelp,
			Tagline: "Match gems through " + cabinet.Count(len(l), "level") + ", and win three stars on each.",
			Summary: l.summary, Details: l.details, Open: l.open, NewScene: newScene,
		},
		{
			Cabinet: dailyBackend, Color: dawn.tint, Poster: dailyPoster, Help: dailyHelp + boardHelp,
			Tagline: "One board for everybody, 30 moves, one ranked attempt a day.",
			Summary: dailySummary, Details: dailyDetails, Open: openDaily, NewScene: newScene,
		},
		{
			Cabinet: blitzBackend, Color: storm.tint, Poster: blitzPoster, Help: blitzHelp + boardHelp,
			Tagline: "Sixty seconds with no pause. Quick matches multiply your points.",
			Summary: blitzSummary, Open: openBlitz, NewScene: newScene,
		},
	}, nil
}

func loadLevels(path string) (ladder, error) {
	if path == "" {
		return campaign.Levels()
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	levels, err := campaign.Load(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return levels, nil
}

func tally(rungs []rung) (won, stars int) {
	for _, r := range rungs {
		if stars += r.Stars; r.State == passed {
			won++
		}
	}
	return won, stars
}

func (l ladder) summary(progress cabinet.Progress) string {
	_, stars := tally(l.rungs(progress))
	if stars == 0 {
		return "Start here"
	}
	return tui.StarTotal(stars, len(l))
}

func (l ladder) details(progress cabinet.Progress) []string {
	won, _ := tally(l.rungs(progress))
	return []string{fmt.Sprintf("%d of %s passed", won, cabinet.Count(len(l), "level"))}
}

// dailySummary and dailyDetails take a diary that cannot be read as empty.
// Starting a game reports it.
func dailySummary(progress cabinet.Progress) string {
	d, _ := readDiary(progress)
	if best, ok := progress.Best(dailyBoard); ok {
		return "Today " + cabinet.Number(best.Points)
	} else if streak := d.streak(progress.Now); streak > 0 {
		return "Streak " + cabinet.Number(streak)
	}
	return "New board today"
}

func dailyDetails(progress cabinet.Progress) []string {
	d, _ := readDiary(progress)
	return []string{fmt.Sprintf("Streak %s, longest %d", cabinet.Count(d.streak(progress.Now), "day"), d.Longest)}
}

func blitzSummary(progress cabinet.Progress) string {
	if best, ok := progress.Best(blitzBoard); ok {
		return "Best " + cabinet.Number(best.Points)
	}
	return "60 seconds"
}
