package expedition

import (
	"slices"

	"gemfall/arcade/internal/cabinet"
	"gemfall/engine/expedition"
)

// builds has, for each family, the perks that each of its own is tried with.
var builds = map[expedition.Family][]expedition.PerkID{
	expedition.Stripes:  {"pinstripe", "crosshairs", "echo", "relay", "broadside"},
	expedition.Bombs:    {"powder", "minefield", "shell", "aftershock", "shrapnel"},
	expedition.Seekers:  {"nest", "flock", "payload", "migration", "kite"},
	expedition.Cascades: {"tremor", "geyser", "landslide", "tailwind", "millrace"},
	expedition.Colours:  {"heartbeat", "blush", "wildcard", "spectrum", "resonance"},
	expedition.Supplies: {"chisel", "magnet", "trigger", "minefield", "shell"},
}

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

	rows := [][]string{{"PERK", "FAMILY", "IN WINS, FIRST", "IN WINS, ALL", "BUILD WITHOUT", "BUILD WITH"}}
	for _, perk := range expedition.Perks() {
		var err error
		build, without, with := builds[perk.Family], whole[perk.Family], whole[perk.Family]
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
			string(perk.ID), string(perk.Family), first.share(holds), all.share(holds), without.winRate(), with.winRate(),
		})
	}
	return s.Table(rows)
}
