package catalog_test

import (
	"testing"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/catalog"
	"gemfall/arcade/internal/hall/halltest"
)

func serve(a halltest.Test, levels ...string) {
	a.OK(a.SetContent(catalog.Content{Cabinets: []*cabinet.Cabinet{halltest.Trail(levels...)}}))
}

func TestScoresFollowALevelThatMoves(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		serve(a, "hill:3")
		a.Win(a.Player("ada"), "1")
		serve(a, "new:2", "hill:3")
		a.Top("leg:1", "")
		a.Top("leg:2", "ada")
	})
}

func TestGameKeepsTheEditionThatItBeganWith(t *testing.T) {
	halltest.Run(t, func(a halltest.Test) {
		serve(a, "hill:3")
		ada, bob := a.Player("ada"), a.Player("bob")
		viewer := a.Begin(ada, "1")
		serve(a, "hill:2")
		a.Step(viewer, 3)
		a.Play(bob, 2)(bob.Games.Start(a.Sprint(), "1", ""))
		a.Top("leg:1", "bob")
		a.Top("leg:1@1", "ada")
		if _, won := ada.Progress().Best("leg:1"); !won {
			a.Error("progress did not stay with the level")
		}
		if stats, _ := a.Operator().Levels(); len(stats) != 2 || stats[0].Attempts != 1 {
			a.Errorf("the editions are added up: %+v", stats)
		}
	})
}
