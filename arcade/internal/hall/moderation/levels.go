package moderation

import (
	"slices"
	"strings"

	"gemfall/arcade/internal/hall/lobby"
	"gemfall/arcade/internal/hall/who"
)

// ReportLevel complains of the words in a published level or, with board, of what is drawn on it.
func (r Reporter) ReportLevel(code string, board bool) error {
	config := r.service.config
	level, err := config.Workshop.Level(code)
	if err != nil {
		return err
	}
	maker, err := config.Accounts.Named(level.Maker)
	if err != nil {
		return err
	}
	texts := slices.DeleteFunc(level.Outline.Texts, func(text string) bool { return text == "" })
	evidence := lobby.Evidence{
		Line:    lobby.ChatLine{From: maker.Name, Text: strings.Join(texts, " | "), Speaker: who.Player(maker.ID)},
		Context: strings.Split(level.Outline.Drawing, "\n"),
	}
	if board {
		return r.send("board", level.Code, evidence)
	}
	return r.send("level", level.Code, evidence)
}

// FeatureLevel puts a published level among the featured ones, or takes it out.
func (o *Operator) FeatureLevel(code string, on bool) error {
	return o.Logged("feature", o.config.Workshop.Feature(code, on), "code", code, "on", on)
}

// UnpublishLevel takes a level out of the Workshop for good.
func (o *Operator) UnpublishLevel(code string) error {
	return o.Logged("unpublish", o.config.Workshop.Bar(code), "code", code)
}
