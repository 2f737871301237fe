package command

type packs struct{}

type packRow struct {
	Name   string `json:"name"`
	Title  string `json:"title"`
	Game   string `json:"game"`
	Levels int    `json:"levels"`
	// Board is its total's, and the name under which bots and contests find it.
	Board string `json:"board"`
}

func (packs) Run(c *call, games cabinetList) error {
	var rows []packRow
	for _, cab := range games.Cabinets() {
		if pack := cab.Pack; pack != nil {
			rows = append(rows, packRow{pack.Name, cab.Title.String(), pack.Game, pack.Levels, cab.Name})
		}
	}
	return c.show(rows, nil)
}
