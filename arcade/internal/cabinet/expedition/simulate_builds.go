package expedition

import (
	"cmp"
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/expedition"
)

// builds has, for each family, the perks that each of its own is tried with.
// Supplies make nothing happen on their own, so their build borrows two.
var builds = map[expedition.Family][]expedition.PerkID{
	expedition.Stripes:  {"pinstripe", "crosshairs", "echo", "relay", "broadside"},
	expedition.Bombs:    {"powder", "minefield", "shell", "aftershock", "shrapnel"},
	expedition.Seekers:  {"nest", "flock", "payload", "migration", "kite"},
	expedition.Cascades: {"tremor", "geyser", "landslide", "tailwind", "millrace"},
	expedition.Colours:  {"heartbeat", "blush", "wildcard", "eclipse", "resonance"},
	expedition.Supplies: {"chisel", "magnet", "trigger", "tremor", "pinstripe"},
}

// triedWith names the build for a perk that adds little to its own family's.
var triedWith = map[expedition.PerkID]expedition.Family{"sling": expedition.Supplies, "trigger": expedition.Bombs}

// compareBuilds is given the casual bot's winning runs, with a newcomer's perks and with all.
func compareBuilds(s cabinet.Simulation, first, all runs) error {
	// A build is held from the first board, and nothing more is offered.
	try := func(label string, kit []expedition.PerkID) (runs, error) {
		return play(s, label, expedition.Config{Tier: 1, Kit: kit}, casual)
	}
	buildRows := [][]string{{"FAMILY", "LEADS IN WINS", "ITS BUILD FINISHES"}}
	whole := map[expedition.Family]runs{}
	for _, family := range expedition.Families() {
		played, err := try(string(family), builds[family])
		if err != nil {
			return err
		}
		leads := all.share(func(run simulated) bool {
			leading, held := LeadingFamily(run.perks)
			return leading == family && held >= buildFrom
		})
		whole[family] = played
		buildRows = append(buildRows, []string{string(family), leads, played.winRate()})
	}
	if err := s.Table(buildRows); err != nil {
		return err
	}

	rows := [][]string{{"PERK", "IN WINS, FIRST", "IN WINS, ALL", "BUILD", "WITHOUT", "WITH"}}
	for _, perk := range expedition.Perks() {
		var err error
		family := cmp.Or(triedWith[perk.ID], perk.Family)
		build, without, with := builds[family], whole[family], whole[family]
		if i := slices.Index(build, perk.ID); i >= 0 {
			without, err = try(string(perk.ID), slices.Concat(build[:i], build[i+1:]))
		} else {
			with, err = try(string(perk.ID), append(slices.Clip(build), perk.ID))
		}
		if err != nil {
			return err
		}
		holds := func(run simulated) bool { return slices.Contains(run.perks, perk.ID) }
		rows = append(rows, []string{
			string(perk.ID), first.share(holds), all.share(holds), string(family), without.winRate(), with.winRate(),
		})
	}
	return s.Table(rows)
}
