package slow

import (
	"gemfall/arcade/internal/hall/turns"
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/tui"
	"gemfall/arcade/internal/words"
)

const avatarWidth, avatarHeight = 8, 3

// drawPoster says what slow play is, where no game is chosen.
func (l *list) drawPoster(c term.Canvas) {
	const posterHeight = 4
	text := rule(l.cab.Match.Slow)
	l.cab.Poster.Draw(tui.Rows(c, 0, posterHeight), l.cab.Color)
	tui.CenterText(c, min(posterHeight+1, c.H-len(term.Wrap(c.Say(text), c.W))), text, tui.Plain)
}

// drawGame stands the two players face to face, each above how well they are doing.
func (l *list) drawGame(c term.Canvas, game turns.Game) {
	const between, widestSide = 10, 22
	side := min((c.W-between)/2, widestSide)
	row := tui.Centered(tui.Rows(c, 0, avatarHeight+2), 2*side+between, avatarHeight+2)
	progress := l.session.Progress()
	own := fighter{progress.Label(), progress.Settings().Avatar, tui.Blue, game.Standing[0], game.Yours}
	rival := fighter{c.Say(game.Against()), game.Avatar, l.cab.Color, game.Standing[1], !game.Yours}
	if game.Result != nil {
		own.leads, rival.leads = game.Result.Won, game.Result.Verdict == "lost"
	}
	metered := l.cab.Match.Slow.Standing != nil
	own.draw(tui.Columns(row, 0, side), metered)
	tui.Banner(tui.Columns(row, side, between), "VS", tui.Gold)
	rival.draw(tui.Columns(row, side+between, side), metered)
	c.Center(avatarHeight+2, term.Fit(c.Say(caption(game)), c.W), tui.Note)
}

func caption(game turns.Game) words.Text {
	switch {
	case unseen(game):
		return "It ended while you were away."
	case game.Result != nil:
		return words.Phrase(game.Result.Reason)
	case game.State == turns.Invited:
		return words.Format("Answer by %s UTC", words.Moment(game.Due))
	case game.Yours:
		return words.Format("Move by %s UTC", words.Moment(game.Due))
	case game.State == turns.Offered:
		return "Your challenge waits for an answer."
	}
	return words.Format("Due by %s UTC", words.Moment(game.Due))
}

// fighter is one side of the picture.
type fighter struct {
	name, avatar string
	color        term.Color
	standing     int
	// leads marks whose move it is, or who won.
	leads bool
}

func (f fighter) draw(c term.Canvas, metered bool) {
	tui.AvatarOf(f.avatar).Draw(tui.Centered(tui.Rows(c, 0, avatarHeight), avatarWidth, avatarHeight), f.color)
	name, style := tui.FitName(f.name, c.W-1), tui.Plain
	if f.leads {
		name, style = "▸"+name, tui.Accent
	}
	c.Center(avatarHeight, name, style)
	if !metered {
		return
	}
	color := tui.Green
	if f.standing < 30 {
		color = tui.Red
	} else if f.standing < 60 {
		color = tui.Gold
	}
	tui.Meter(tui.Rows(c, avatarHeight+1, 1), f.standing, 100, color)
}
