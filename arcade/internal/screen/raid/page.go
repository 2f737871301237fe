package raid

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/cabinet/raid"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
	rules "gemfall/engine/raid"
)

// mostHelpers is how many the tallest window lists.
const mostHelpers = 24

// page is where the week's raid is followed, and joined.
type page struct {
	session *tui.Session
	fight   cabinet.Raid
	boss    rules.Boss
	tries   int
	// helpers are the first on the raid's board, and own is the player's row there, if it has a rank.
	helpers  []cabinet.Row
	own      cabinet.Row
	bestHit  cabinet.Row
	trophies []raid.Trophy
	// action is the one button.
	action tui.Item
	blow   blow
}

// blow is the damage done since the page was last in sight, by anyone.
type blow struct {
	damage int
	at     time.Time
}

func (p *page) load() {
	progress := p.session.Progress()
	fight, ok := progress.Raid(progress.Now)
	if !ok {
		return
	}
	if !fight.Opened.Equal(p.fight.Opened) {
		p.blow = blow{}
	} else if damage := fight.Dealt() - p.fight.Dealt(); damage > 0 {
		p.blow = blow{damage, p.session.Now()}
	}
	p.fight, p.boss = fight, rules.BossOf(fight.Boss)
	p.tries, p.trophies = raid.TriesLeft(progress), raid.Trophies(progress)
	p.helpers = progress.Leaders(raid.Board, mostHelpers)
	p.own, _, _ = progress.Standing(raid.Board)
	p.bestHit, _ = progress.Record(raid.BestBoard)
	p.action = p.nextAction()
}

func (p *page) nextAction() tui.Item {
	s := p.session
	if plan, ok := s.Unfinished(raid.Name); ok {
		// Resuming opens this page again, under the game.
		resume := func() tea.Cmd { return tea.Batch(s.Pop(), s.Open(tui.ToResume{Cabinet: raid.Name})) }
		return tui.Item{Label: words.Format("Resume %s", plan.Title), Do: resume}
	}
	switch {
	case p.canAttack():
		return tui.Item{Label: "Attack!", Do: p.play(raid.Try)}
	case p.fight.Fallen() && p.bestHit.Replay != "":
		return tui.Item{Label: "Watch the best hit", Do: p.watchBestHit}
	}
	return tui.Item{Label: "Practise", Do: p.play(raid.Practice)}
}

func (p *page) canAttack() bool { return p.tries > 0 && !p.fight.Fallen() }

func (p *page) play(level string) func() tea.Cmd {
	return func() tea.Cmd { return p.session.Open(tui.ToGame{Cabinet: raid.Name, Level: level}) }
}

func (p *page) watchBestHit() tea.Cmd { return p.session.Open(tui.ToReplay{ID: p.bestHit.Replay}) }

func (p *page) showHelpers() tea.Cmd { return p.session.Open(tui.ToBoard{Name: raid.Board}) }

func (p *page) share() tea.Cmd {
	name := words.Lookup(p.boss.Name)
	line := words.Format("%s has %d%% of its health left. Help us bring it down!", name, p.fight.PercentLeft())
	if p.fight.Fallen() {
		line = words.Format("We brought down %s! Join us for the next raid.", name)
	}
	return p.session.Open(tui.ToShare{Lines: []words.Text{line}, Screen: raid.Name})
}

// extras are what the footer offers.
func (p *page) extras() (items []tui.Item) {
	if p.bestHit.Replay != "" {
		items = append(items, tui.Item{Key: "v", Label: "best hit", Do: p.watchBestHit})
	}
	return append(items,
		tui.Item{Key: "p", Label: "practise", Do: p.play(raid.Practice)},
		tui.Item{Key: tui.LeaderboardKey.Name, Label: tui.LeaderboardKey.Does, Do: p.showHelpers},
		tui.Item{Key: "c", Label: "share", Do: p.share},
	)
}

// moreKey is for those who cannot type a letter.
var moreKey = tui.Key{Name: tui.UpDown, Does: "more"}

func (p *page) offerExtras() tea.Cmd {
	items := p.extras()
	for i := range items {
		items[i].Label, items[i].Value = words.Capital(items[i].Label), words.Verbatim(items[i].Key)
	}
	return p.session.Ask("The week's Raid", p.story(), items...)
}

func (p *page) Update(msg tea.Msg) tea.Cmd {
	switch {
	case msg == tui.Shown{}, msg == tui.Changed{} && p.session.OnTop(p):
		p.load()
	case p.action.Do == nil: // the raid could not be read
	case tui.Chosen(msg):
		return p.action.Do()
	case tui.Pressed(msg) == "up", tui.Pressed(msg) == "down":
		return p.offerExtras()
	case tui.Pressed(msg) != "":
		for _, item := range p.extras() {
			if item.Key == tui.Pressed(msg) {
				return item.Do()
			}
		}
	}
	return nil
}

func (p *page) Chrome() tui.Chrome {
	chrome := tui.Chrome{Title: "The week's Raid", Cabinet: p.session.Cabinet(raid.Name), Live: true}
	for _, item := range p.extras() {
		chrome.Keys = append(chrome.Keys, tui.Key{Name: item.Key, Does: item.Label})
	}
	if p.session.Look().HasKeys() {
		chrome.Keys = append(chrome.Keys, moreKey)
	}
	return chrome
}

// Place makes the page a [tui.Place].
func (p *page) Place() string { return raid.Name }
