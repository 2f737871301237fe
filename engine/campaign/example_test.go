package campaign_test

import (
	"fmt"
	"log"
	"strings"

	"gemfall/engine"
	"gemfall/engine/campaign"
)

// A built-in bot plays the first level.
func Example() {
	levels, err := campaign.Levels()
	if err != nil {
		log.Fatal(err)
	}
	match, err := campaign.Rules.Start(engine.SeedOf(1), 1, campaign.LevelConfig(levels[0]))
	if err != nil {
		log.Fatal(err)
	}
	bot := campaign.Rules.NewBot(engine.Hard, engine.NewRand(engine.SeedOf(2)))
	result := match.PlayOut([]engine.Bot{bot}, 600*engine.Second).Results[0]
	fmt.Printf("%s: won %t, %d stars\n", levels[0].Name, result.Won, result.Stars)
	// Output: First Sparkle: won true, 3 stars
}

// A faulty level file is refused with the place and the cause.
func ExampleLoad() {
	_, err := campaign.Load(strings.NewReader(`<levels><level id="1" rows="many"/></levels>`))
	fmt.Println(err)
	// Output: line 1: level 1: rows: "many" is not a whole number in plain digits
}
