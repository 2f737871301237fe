package campaign

import (
	"fmt"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/tui/gems"
	"gemfall/arcade/internal/words"
	"gemfall/engine/match3"
)

const (
	levelsPerPage = 10
	cardRows      = 6
)

// page is a run of levels of one world, by their indexes.
type page struct{ first, end int }

func pagesOf(l campaign.Levels) []page {
	pages := []page{{0, 0}}
	for i, level := range l {
		if last := pages[len(pages)-1]; level.World != l[last.first].World || i-last.first == levelsPerPage {
			pages = append(pages, page{i, i})
		}
		pages[len(pages)-1].end++
	}
	return pages
}

// levelMap is the campaign's first screen: a trail of levels through each world.
type levelMap struct {
	session *tui.Session
	levels  campaign.Levels
	pages   []page
	trail   campaign.Trail
	stars   int
	walkers []walker
	cursor  int
}

// refresh moves the cursor on when a new level has opened.
func (m *levelMap) refresh() {
	before := m.trail
	m.trail = m.levels.Trail(m.session.Progress())
	m.stars = m.levels.Standing(m.session.Progress()).Total.Stars
	m.walkers = walkers(m.levels, m.session.Progress())
	if next := m.trail.Frontier(); before == nil || before.Frontier() != next {
		m.cursor = next
	}
}

func (m *levelMap) pageIndex() (i int) {
	for m.pages[i].end <= m.cursor {
		i++
	}
	return i
}

// turn goes to the same place on another page.
func (m *levelMap) turn(by int) {
	i := m.pageIndex()
	to := m.pages[min(max(i+by, 0), len(m.pages)-1)]
	m.cursor = min(to.first+m.cursor-m.pages[i].first, to.end-1)
}

func (m *levelMap) play() tea.Cmd {
	return m.session.Open(tui.ToGame{Cabinet: "campaign", Level: strconv.Itoa(m.levels[m.cursor].ID)})
}

func (m *levelMap) Update(msg tea.Msg) tea.Cmd {
	switch msg.(type) {
	case tui.Shown, tui.Changed:
		m.refresh()
	}
	dx, dy := tui.Direction(msg)
	switch tui.Pressed(msg) {
	case "enter", "space":
		return m.play()
	case "b":
		return m.session.Open(tui.ToBoard{Name: campaign.LevelBoards.Board(m.levels[m.cursor].ID)})
	case "c":
		return m.session.Open(tui.ToBoard{Name: campaign.TotalBoard})
	case "pgup":
		dy = -1
	case "pgdown":
		dy = 1
	case "home":
		m.cursor = 0
	case "end":
		m.cursor = m.trail.Frontier()
	}
	m.cursor = min(max(m.cursor+dx, 0), len(m.levels)-1)
	m.turn(dy)
	return nil
}

var mapKeys = []tui.Key{
	{Name: "enter", Does: "play"}, {Name: tui.LeftRight, Does: "level"}, {Name: tui.UpDown, Does: "world"},
	tui.LeaderboardKey, {Name: "c", Does: "all"},
}

func (m *levelMap) Chrome() tui.Chrome {
	return tui.Chrome{
		Title: "Campaign", Status: tui.StarTotal(m.stars, len(m.levels)),
		Keys: mapKeys, Cabinet: m.session.Cabinet("campaign"),
	}
}

func (m *levelMap) Draw(c term.Canvas) {
	w := worldOf(m.levels[m.cursor].World)
	w.draw(c, c.H/2)
	margin := c.H / 24
	card := c.H - cardRows - margin
	trail := min(max(c.H*2/5, 11), card-2)
	if !tui.Scenic(c.Look()) {
		trail = card - 2*margin - 2 // there is no view to leave room for
	}
	m.drawSign(tui.Rows(c, margin, 1), w)
	m.drawWalkers(tui.Rows(c, margin+1, 1))
	m.drawTrail(tui.Centered(tui.Rows(c, card-margin-trail, trail), 130, trail), w)
	m.drawCard(tui.Centered(tui.Rows(c, card, cardRows), 64, cardRows), w)
}

// drawSign names the world, between arrows that turn the page.
func (m *levelMap) drawSign(c term.Canvas, w world) {
	i := m.pageIndex()
	c = tui.Centered(c, 32, 1)
	c.Fill(c.Area(), ' ', term.Style{Bg: tui.Night})
	c.Center(0, fmt.Sprintf("%s  %d/%d", w.Name, i+1, len(m.pages)), term.Fg(w.tint).Bold())
	if i > 0 {
		c.Set(1, 0, '◀', tui.Accent)
		tui.OnClick(tui.Columns(c, 0, 4), func() tea.Cmd {
			m.turn(-1)
			return nil
		})
	}
	if i < len(m.pages)-1 {
		c.Set(c.W-2, 0, '▶', tui.Accent)
		tui.OnClick(tui.Columns(c, c.W-4, 4), func() tea.Cmd {
			m.turn(1)
			return nil
		})
	}
}

// byShape turns "red gems" into "hearts", which holds in every palette and is what the game's panel says.
var byShape = func() *strings.Replacer {
	var pairs []string
	for colour := match3.Red; colour <= match3.White; colour++ {
		pairs = append(pairs, colour.String()+" gem", strings.TrimSuffix(gems.Theme{}.Name(colour), "s"))
	}
	return strings.NewReplacer(pairs...)
}()

// drawCard describes the level under the cursor.
func (m *levelMap) drawCard(c term.Canvas, w world) {
	level, r := m.levels[m.cursor], m.trail[m.cursor]
	tui.OnClick(c, m.play)
	c = tui.Card(c, words.Format("%d · %s", level.ID, level.Name), w.tint)
	text, objective := byShape.Replace(level.Objective()), tui.Rows(c, 0, 3)
	if icons := 6*len(level.Goals) + 1; len(text) <= 3*(c.W-icons-8) {
		for i, goal := range level.Goals {
			drawGoalIcon(c, 6*i+1, 0, gems.Medium, goal.Kind, goal.Colour)
		}
		objective = tui.Columns(objective, icons, c.W-icons)
	}
	objective.Paragraph(0, text, tui.Bright)

	record, hasRecord := m.session.Progress().Record(campaign.LevelBoards.Board(level.ID))
	switch {
	case r.State == campaign.Locked:
		c.Text(0, 3, c.Sayf("Locked: pass level %d first", m.levels[m.cursor-1].ID), tui.Dim)
	case r.State == campaign.Open && r.Best > 0:
		drawRecord(c, c.Text(0, 3, c.Say("Not passed yet"), tui.Dim), record, hasRecord)
	case r.Best == 0:
		drawRecord(c, c.Text(0, 3, c.Say("Not played"), tui.Dim), record, hasRecord)
	default:
		x := c.Text(0, 3, words.StarRating(r.Stars), tui.Accent)
		drawRecord(c, c.Text(x+1, 3, c.Sayf("Best %d", r.Best), tui.Plain), record, hasRecord)
	}
}

// drawRecord ends the card's last row with as much of a record as fits after column x.
func drawRecord(c term.Canvas, x int, record cabinet.Row, ok bool) {
	if !ok {
		return
	}
	text := words.Format("Record %d", record.Score)
	if named := words.Format("%s by %s", text, record.Name); x+2+term.Width(c.Say(named)) <= c.W {
		text = named
	}
	c.Right(c.W, 3, term.Fit(c.Say(text), c.W-x-1), tui.Note)
}
