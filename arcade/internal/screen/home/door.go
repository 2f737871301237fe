package home

import (
	"cmp"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/awards"
	"gemfall/arcade/internal/hall/overview"
	"gemfall/arcade/internal/screen/rooms"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

// door is some related cabinets, as one player finds them.
type door struct {
	tui.Door
	cabinets []*tui.Cabinet
	// face is the one whose poster it shows: that which was played last, or else the first.
	face    *tui.Cabinet
	played  bool
	summary words.Text
}

// doorsOf groups the cabinets. One without a door is its own.
func doorsOf(cabinets []*tui.Cabinet, p cabinet.Progress) (doors []door) {
	for _, cab := range cabinets {
		i := slices.IndexFunc(doors, func(d door) bool { return cab.Door != nil && d.face.Door == cab.Door })
		if i < 0 {
			i, doors = len(
				doors,
			), append(
				doors,
				door{Door: *cmp.Or(cab.Door, &tui.Door{About: cab.Tagline}), face: cab},
			)
		}
		doors[i].cabinets = append(doors[i].cabinets, cab)
	}
	for i := range doors {
		d := &doors[i]
		for _, name := range slices.Backward(p.RecentCabinets()) {
			if at := slices.IndexFunc(d.cabinets, func(c *tui.Cabinet) bool { return c.Name == name }); at >= 0 {
				d.face, d.played = d.cabinets[at], true
			}
		}
		d.summary = words.Plural(len(d.cabinets), "%d game", "%d games")
		if len(d.cabinets) == 1 {
			d.summary = summaryOf(d.face, p)
		}
	}
	return doors
}

func (d door) title() words.Text {
	if len(d.cabinets) == 1 {
		return d.face.Title
	}
	return d.Title
}

func (d door) about() words.Text {
	if len(d.cabinets) == 1 {
		return d.face.Tagline
	}
	var titles []words.Text
	for _, cab := range d.cabinets {
		titles = append(titles, cab.Title)
	}
	return words.Join(" · ", titles...)
}

func summaryOf(c *tui.Cabinet, progress cabinet.Progress) words.Text {
	if c.Summary != nil {
		return c.Summary(progress)
	}
	if rating := rooms.Rating(c, progress); rating != "" {
		return rating
	}
	if beaten := awards.Climbed(progress, c.Cabinet); beaten > 0 {
		return words.Format("Ladder %d/%d", beaten, len(c.Match.Ladder))
	}
	if c.Match.MaxSeats == c.Match.MinSeats {
		return words.Plural(c.Match.MaxSeats, "%d player", "%d players")
	}
	return words.Format("%d-%d players", c.Match.MinSeats, c.Match.MaxSeats)
}

// drawCrowd says at the foot of a casing that somebody waits or plays there.
func drawCrowd(c term.Canvas, now *overview.Overview, cabinets ...*tui.Cabinet) {
	for _, cab := range cabinets {
		if crowd := rooms.Crowd(now, cab); crowd != "" && cab.Match != nil {
			foot := tui.Rows(c, c.H-1, 1)
			foot.Fill(foot.Area(), ' ', term.Style{Bg: tui.Panel})
			foot.Center(0, c.Say(crowd), tui.Good)
			return
		}
	}
}

// doorPage shows the cabinets behind a door.
type doorPage struct {
	session   *tui.Session
	door      door
	overview  func() *overview.Overview
	summaries []words.Text
	menu      tui.Menu
}

func (p *doorPage) items() (items []tui.Item) {
	for i, cab := range p.door.cabinets {
		key := strconv.Itoa(i + 1)
		items = append(items, tui.Item{
			Label: words.Format("%s %s", key, cab.Title),
			Value: p.summaries[i],
			Color: cab.Color,
			Key:   key,
			Do: func() tea.Cmd {
				p.menu.Cursor = i
				return p.session.Open(tui.ToCabinet{Name: cab.Name})
			},
		})
	}
	return items
}

func (p *doorPage) Update(msg tea.Msg) tea.Cmd {
	if msg == (tui.Shown{}) {
		if p.summaries == nil {
			p.menu.Cursor = slices.Index(p.door.cabinets, p.door.face)
		}
		p.summaries = nil
		for _, cab := range p.door.cabinets {
			p.summaries = append(p.summaries, summaryOf(cab, p.session.Progress()))
		}
	}
	if dx, _ := tui.Direction(msg); dx != 0 {
		p.menu.Cursor = tui.Cycle(p.menu.Cursor, dx, len(p.summaries))
	}
	return p.menu.Update(msg, p.items())
}

func (p *doorPage) Chrome() tui.Chrome {
	if p.session.Spoken() {
		return tui.Chrome{Title: p.door.Title, Cabinet: p.door.cabinets[p.menu.Cursor]}
	}
	return tui.Chrome{
		Title:   p.door.Title,
		Cabinet: p.door.cabinets[p.menu.Cursor],
		Live:    true,
		Keys:    []tui.Key{{Name: "enter", Does: "play"}, {Name: tui.Arrows, Does: "move"}},
	}
}

func (p *doorPage) Draw(c term.Canvas) {
	if c.Look().Spoken {
		p.speak(c)
		return
	}
	const heading, caption = tui.BannerHeight + 1, 3
	items, chosen := p.items(), p.door.cabinets[p.menu.Cursor]
	size, fits := largestCasing(len(items), c.W, c.H-heading-caption)
	if !fits {
		page := tui.Starry(c, tui.DialogWidth, 4+caption+len(items)+3)
		chosen.Poster.Draw(tui.Rows(page, 0, 4), chosen.Color)
		tui.CenterText(page, 5, chosen.Tagline, tui.Plain)
		p.menu.Draw(tui.ListCard(tui.Rows(page, 5+caption, len(items)+2), "", chosen.Color), items)
		return
	}
	page, places := tui.Starry(c, c.W, heading+size.h+caption), size.stand(len(items), c.W)
	tui.Banner(page, p.door.Title, chosen.Color)
	indent := (c.W - places[len(places)-1].X - size.w) / 2
	for i, cab := range p.door.cabinets {
		at := page.Sub(term.Rect{X: indent + places[i].X, Y: heading, W: size.w, H: size.h})
		size.draw(at, cab, items[i].Label, items[i].Value, cab == chosen)
		drawCrowd(at, p.overview(), cab)
		tui.OnClick(at, items[i].Do)
	}
	tui.CenterText(page, heading+size.h+1, chosen.Tagline, tui.Bright)
}
