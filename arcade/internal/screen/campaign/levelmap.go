package campaign

import (
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/campaign"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	"gemfall/engine"
	rules "gemfall/engine/campaign"
)

const (
	levelsPerPage = 10
	cardRows      = 6
	signWidth     = 32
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
	// cabinet is the campaign's, or a pack's.
	cabinet  *cabinet.Cabinet
	levels   campaign.Levels
	pages    []page
	debuts   debuts
	trail    campaign.Trail
	stars    int
	followed []followedPlayer
	cursor   int
	// goals are those of the level under the cursor, as they stand at its start.
	goals []rules.Progress
}

func (m *levelMap) progress() cabinet.Progress { return m.session.Progress().In(m.cabinet.Pack) }

func (m *levelMap) openBoard(name cabinet.BoardName) tea.Cmd {
	return m.session.Open(tui.ToBoard{Name: m.cabinet.Pack.Board(name)})
}

// refresh moves the cursor on when a new level has opened.
func (m *levelMap) refresh() tea.Cmd {
	progress, before := m.progress(), m.trail
	m.trail = m.levels.Trail(progress)
	m.stars = m.levels.Standing(progress).Total.Stars
	if next := m.trail.Frontier(); m.goals == nil || before.Frontier() != next {
		m.moveTo(next)
	}
	return m.findFollowed(progress)
}

// moveTo puts the cursor on a level. Only the rules can say how much "all the ice" is, so it starts a game to ask.
func (m *levelMap) moveTo(i int) {
	i = min(max(i, 0), len(m.levels)-1)
	if i == m.cursor && m.goals != nil {
		return
	}
	m.cursor, m.goals = i, nil
	match, err := rules.Rules.Start(engine.Seed{}, 1, rules.LevelConfig(m.levels[i]))
	if !m.session.Failed(err) {
		m.goals = match.View(0).(rules.View).Goals
	}
}

func (m *levelMap) pageIndex() (i int) {
	for m.pages[i].end <= m.cursor {
		i++
	}
	return i
}

func (m *levelMap) pageName(i int) words.Text {
	return words.Lookup(worldOf(m.levels[m.pages[i].first].World).Name)
}

// turn goes to the same place on another page.
func (m *levelMap) turn(by int) {
	i := m.pageIndex()
	to := m.pages[min(max(i+by, 0), len(m.pages)-1)]
	m.moveTo(min(to.first+m.cursor-m.pages[i].first, to.end-1))
}

// play starts the level under the cursor, or first offers help with it.
func (m *levelMap) play() tea.Cmd {
	stop := m.trail.At(m.cursor)
	alone := tui.ToGame{Cabinet: m.cabinet.Name, Level: strconv.Itoa(stop.ID)}
	helped := tui.ToGame{Cabinet: m.cabinet.Name, Level: campaign.HelpedLevel(stop.ID)}
	if !stop.Help {
		return m.session.Open(alone)
	}
	return m.session.Ask("Want a head start?",
		"With help you start with three specials and a longer limit. A win opens the next level, but earns no stars.",
		link(m.session, "Play with help", "not ranked", helped),
		link(m.session, "Play on my own", "", alone))
}

func (m *levelMap) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tui.Shown, tui.Changed:
		if !m.session.OnTop(m) { // it is shown again before it is drawn
			return nil
		}
		return m.refresh()
	case followedFound:
		if msg.on == m {
			m.followed = msg.players
		}
		return nil
	}
	dx, dy := tui.Direction(msg)
	switch tui.Pressed(msg) {
	case "enter", "space":
		return m.play()
	case "b":
		return m.openBoard(campaign.LevelBoards.Board(m.levels[m.cursor].ID))
	case "o":
		return m.openBoard(campaign.TotalBoard)
	case "up":
		if m.pageIndex() == 0 {
			return m.session.KeyMenu()
		}
	case "pgup":
		dy = -1
	case "pgdown":
		dy = 1
	case "home":
		m.moveTo(0)
	case "end":
		m.moveTo(m.trail.Frontier())
	}
	m.moveTo(m.cursor + dx)
	m.turn(dy)
	return nil
}

var (
	boardKeys = []tui.Key{tui.LeaderboardKey, {Name: "o", Does: "overall"}}
	playKey   = tui.Key{Name: "enter", Does: "play"}
	mapKeys   = append(
		[]tui.Key{playKey, {Name: tui.LeftRight, Does: "level"}, {Name: tui.UpDown, Does: "world"}},
		boardKeys...)
	// A finger chooses levels and worlds on the map itself.
	mapButtons = []tui.Key{playKey, tui.LeaderboardKey}
)

func (m *levelMap) Chrome() tui.Chrome {
	chrome := tui.Chrome{
		Title: m.cabinet.Title, Status: tui.StarTotal(m.stars, len(m.levels)),
		Keys: mapKeys, Cabinet: m.session.Cabinet(m.cabinet.Name),
	}
	if look := m.session.Look(); look.Spoken {
		chrome.Keys = boardKeys
	} else if look.Touch {
		chrome.Keys = mapButtons
	}
	return chrome
}

func (m *levelMap) Draw(c term.Canvas) {
	if c.Look().Spoken {
		m.speak(c)
		return
	}
	w := worldOf(m.levels[m.cursor].World)
	margin, sign := c.H/24, 1
	card := c.H - cardRows - margin
	trail, foreground := min(max(c.H*2/5, 11), card-2), c.H/2
	if c.Look().Touch {
		sign = 2 // which is high enough to press
	}
	if !tui.Scenic(c.Look()) {
		trail = card - 2*margin - 2 // there is no view to leave room for
	} else if winds(tui.Rows(c, 0, card-2*margin-sign)) {
		trail, foreground = max(trail, windingRows), c.H*3/5
	}
	w.draw(c, foreground)
	m.drawNextBoss(tui.Centered(tui.Rows(c, 0, card-margin-trail+1), 130, c.H))
	m.drawSign(tui.Rows(c, margin, sign), w)
	m.drawFollowed(tui.Rows(c, margin+sign, 1))
	m.drawTrail(tui.Centered(tui.Rows(c, card-margin-trail, trail), 130, trail), w)
	m.drawCard(tui.Centered(tui.Rows(c, card, cardRows), 64, cardRows), w)
}

// drawNextBoss shows the boss who ends the page, over its stop, until it is beaten.
func (m *levelMap) drawNextBoss(c term.Canvas) {
	last := m.pages[m.pageIndex()].end - 1
	boss := m.levels[last].Boss
	if boss != nil && m.trail.At(last).State != campaign.Passed && c.H >= faceRows && c.W >= signWidth+2*faceWidth {
		corner := term.Rect{X: c.W - faceWidth - 1, Y: c.H - faceRows, W: faceWidth, H: faceRows}
		faceOf(boss.Face).draw(c.Sub(corner), calm)
	}
}

// drawSign names the world, between arrows that turn the page. Given two rows, it has the page's number in the second.
func (m *levelMap) drawSign(c term.Canvas, w world) {
	const arrowWidth = 5
	i := m.pageIndex()
	name, number := c.Say(m.pageName(i)), fmt.Sprintf("%d/%d", i+1, len(m.pages))
	c = tui.Centered(c, max(signWidth, term.Width(name)+len(number)+8), c.H)
	drawPlate(c, term.Style{Bg: tui.Night})
	if c.H > 1 {
		c.Center(1, number, tui.Dim)
	} else {
		name += "  " + number
	}
	c.Center(0, name, term.Fg(w.tint).Bold())
	if i > 0 {
		m.drawArrow(tui.Columns(c, 0, arrowWidth), -1)
	}
	if i < len(m.pages)-1 {
		m.drawArrow(tui.Columns(c, c.W-arrowWidth, arrowWidth), 1)
	}
}

func (m *levelMap) drawArrow(c term.Canvas, by int) {
	switch {
	case c.Look().Page():
		c.Place(term.Sprite{Picture: arrow{by < 0}, Box: c.Look().Square(c.Area().Box()), Layer: figureLayer})
	case by < 0:
		c.Set(1, 0, '◀', tui.Accent)
	default:
		c.Set(c.W-2, 0, '▶', tui.Accent)
	}
	tui.OnClick(c, func() tea.Cmd {
		m.turn(by)
		return nil
	})
}
