package campaign

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/screen/review"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// Cabinets returns the campaign, Daily and Blitz. The campaign has the levels
// of a file, or the built-in ones if the path is empty.
func Cabinets(levelsPath string) ([]*tui.Cabinet, error) {
	levels, err := campaign.Load(levelsPath)
	if err != nil {
		return nil, err
	}
	debuts := debutsOf(levels)
	cabinets := []*tui.Cabinet{
		campaignCabinet(levels.Cabinet(), levels, debuts),
		{
			Cabinet: campaign.Daily(), Color: dawn.tint, Poster: dailyPoster, Help: withBoardHelp(dailyHelp),
			Tagline: "One board for everybody, 30 moves, and a new twist every day.",
			Summary: dailySummary, Details: dailyDetails, Open: openDaily, Figures: Figures, Spoken: true,
		},
		{
			Cabinet: campaign.Blitz(), Color: storm.tint, Poster: blitzPoster, Help: withBoardHelp(blitzHelp),
			Tagline: "Sixty seconds with no pause. Quick matches multiply your points.",
			Summary: blitzSummary, Open: openBlitz, Figures: blitzFigures,
		},
	}
	for _, c := range cabinets {
		c.NewScene, c.NewReview, c.Highlight = debuts.newScene, review.New, campaign.Highlight
	}
	return cabinets, nil
}

func campaignCabinet(c *cabinet.Cabinet, levels campaign.Levels, debuts debuts) *tui.Cabinet {
	return &tui.Cabinet{
		Cabinet: c, Color: 0xff5f87, Poster: campaignPoster,
		Help: withBoardHelp(campaignHelp), Figures: Figures,
		Spoken: true, SpokenLevel: campaign.Untimed,
		Tagline: words.Plural(len(levels),
			"Match gems through %d level, and win three stars on it.",
			"Match gems through %d levels, and win three stars on each."),
		Summary: func(progress cabinet.Progress) words.Text {
			if stars := levels.Standing(progress.In(c.Pack)).Total.Stars; stars > 0 {
				return tui.StarTotal(stars, len(levels))
			}
			if c.Pack != nil {
				return words.Plural(len(levels), "%d level", "%d levels")
			}
			return "Start here"
		},
		Details: func(progress cabinet.Progress) []words.Text {
			passed, all := levels.Standing(progress.In(c.Pack)).Passed, len(levels)
			return []words.Text{words.Plural(all, "%d of %d level passed", "%d of %d levels passed", passed, all)}
		},
		Open: func(session *tui.Session) tui.Screen {
			return &levelMap{session: session, cabinet: c, levels: levels, pages: pagesOf(levels), debuts: debuts}
		},
	}
}

// dailySummary and dailyDetails take a diary that cannot be read as empty.
// Starting a game reports it.
func dailySummary(progress cabinet.Progress) words.Text {
	if best, ok := progress.Best(campaign.DailyBoard); ok {
		return words.Format("Today %d", best.Points)
	}
	diary, _ := campaign.ReadDiary(progress)
	if streak := diary.LiveStreak(progress.Now); streak > 0 {
		return words.Format("Streak %d", streak)
	}
	return "New board"
}

func dailyDetails(progress cabinet.Progress) []words.Text {
	diary, _ := campaign.ReadDiary(progress)
	return []words.Text{streakLine(diary.LiveStreak(progress.Now), diary.Longest)}
}

func blitzSummary(progress cabinet.Progress) words.Text {
	if best, ok := progress.Best(campaign.BlitzBoard); ok {
		return words.Format("Best %d", best.Points)
	}
	return "60 seconds"
}

func streakLine(days, longest int) words.Text {
	return words.Plural(days, "Streak %d day, longest %d", "Streak %d days, longest %d", days, longest)
}
