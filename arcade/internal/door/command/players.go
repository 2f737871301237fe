package command

import (
	"errors"
	"fmt"
	"strings"

	"gemfall/arcade/internal/hall/account"
	"gemfall/arcade/internal/hall/moderation"
)

type players struct {
	Text  []string `arg:"" optional:"" help:"A part of the name."`
	Limit int      `default:"1000" help:"The most to list, newest first."`
}

func (p players) Run(c *call, o interface {
	Players(text string, limit int) []moderation.Player
}) error {
	if p.Limit < 1 {
		return usageError{errors.New("--limit must be 1 or more")}
	}
	return c.show(o.Players(strings.Join(p.Text, " "), p.Limit), nil)
}

type playerPage struct{ named }

func (p playerPage) Run(c *call, o interface {
	PlayerPage(name string) (moderation.PlayerPage, error)
}) error {
	page, err := o.PlayerPage(p.name())
	if err != nil || c.json {
		return c.show(page, err)
	}
	about := struct {
		moderation.Player
		FormerNames []string `json:"former names"`
		Sanctions   []string `json:"sanctions"`
	}{page.Player, page.FormerNames, page.Sanctions}
	err = c.show(about, nil)
	fmt.Fprintln(c.Out, "\nKeys:")
	err = c.show(page.Keys, err)
	fmt.Fprintln(c.Out, "\nReports:")
	return c.show(page.Reports, err)
}

type recoverAccount struct{ named }

const recoverAdvice = `Give this to %s, once you are sure who they are. It works once, within three days:

  %s link %s

In a browser, they type the code under "I have an account". A letter in the arcade tells them of it.
`

func (r recoverAccount) Run(c *call, o interface{ Recover(string) (string, error) }) error {
	code, err := o.Recover(r.name())
	switch {
	case err != nil:
		return err
	case c.json:
		return c.showJSON(map[string]any{"code": code, "seconds": account.OperatorCodeLife.Seconds()})
	}
	_, err = fmt.Fprintf(c.Out, recoverAdvice, printable(r.name()), c.address.Command(""), code)
	return err
}

type reports struct {
	All bool `help:"List the resolved ones too."`
}

func (r reports) Run(c *call, o interface {
	Reports(all bool) ([]moderation.Report, error)
}) error {
	return c.show(o.Reports(r.All))
}

type resolve struct {
	Reports []string `arg:"" name:"report" help:"The ids that admin reports shows."`
}

func (r resolve) Run(c *call, o interface{ Resolve([]string) error }) error {
	return c.done("Resolved.", o.Resolve(r.Reports))
}
