package campaign

import (
	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/screen/review"
	"gemfall/arcade/internal/tui"
)

// Pack returns the cabinet of a level file that is served beside the campaign.
func Pack(path, name, title string) (*tui.Cabinet, error) {
	levels, err := campaign.Load(path)
	if err != nil {
		return nil, err
	}
	debuts := debutsOf(levels)
	c := campaignCabinet(cabinet.AsPack(levels.Cabinet(), name, title), levels, debuts)
	c.NewReview, c.Highlight = review.New, campaign.Highlight
	c.NewScene = func(stage *tui.Stage) tui.Scene {
		return &scene{stage: stage, multiplier: 1, debuts: debuts, untutored: true}
	}
	return c, nil
}
