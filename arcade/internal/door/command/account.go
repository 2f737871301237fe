package command

import (
	"errors"
	"fmt"
	"strings"

	"gemfall/arcade/internal/hall/account"
)

type whoami struct{}

func (whoami) Run(c *call) error {
	p := c.player.Account
	who := struct {
		Name        *string `json:"name"`
		Fingerprint *string `json:"fingerprint"`
		Guest       bool    `json:"guest"`
		Bot         bool    `json:"bot"`
	}{Guest: p.Guest(), Bot: p.Bot()}
	if !p.Guest() {
		who.Fingerprint = &p.Key
		if p.Name() != "" {
			who.Name = new(p.Name())
		}
	}
	return c.show(who, nil)
}

type name struct {
	New []string `arg:""`
}

func (n name) Run(c *call) error {
	if err := c.player.Account.SetName(strings.Join(n.New, " ")); err != nil {
		return err
	}
	if c.json {
		return whoami{}.Run(c)
	}
	return c.done("You are "+c.player.Account.Name()+".", nil)
}

type keysCommand struct {
	List   listKeys  `cmd:"" default:"1" help:"List your account's keys; also just keys."`
	Remove removeKey `cmd:"" help:"Remove a key and end its connections."`
}

type listKeys struct{}

func (listKeys) Run(c *call) error { return c.show(c.player.Account.Keys(), nil) }

type removeKey struct {
	Fingerprint string `arg:""`
}

func (r removeKey) Run(c *call) error {
	return c.done("The key is removed.", c.player.Account.RemoveKey(r.Fingerprint))
}

type link struct {
	Code    string `arg:"" optional:""`
	Discard bool   `help:"Delete this key's own account and its progress."`
}

func (l link) Run(c *call) error {
	if l.Code != "" {
		err := c.player.Account.Link(l.Code, l.Discard)
		return c.done("This key now opens the account "+c.player.Account.Name()+".", err)
	}
	code, err := c.player.Account.OfferLink()
	switch {
	case err != nil:
		return err
	case c.json:
		return c.showJSON(map[string]any{"code": code, "seconds": account.LinkLife.Seconds()})
	}
	_, err = fmt.Fprintf(c.Out, "Within ten minutes, run this with the other key:\n\n  %s link %s\n\nIn a browser, type the code under \"I have an account\". Whoever has the code gets your account.\n", c.hall.Address().Command(""), code)
	return err
}

type export struct{}

func (export) Run(c *call) error {
	return c.player.Export(c.Out)
}

type deleteAccount struct {
	Yes bool `help:"Confirm it."`
}

func (d deleteAccount) Run(c *call) error {
	if !d.Yes {
		return usageError{errors.New("this removes your progress, scores and replays for good; add --yes to go ahead")}
	}
	return c.done("Your account is deleted.", c.player.Account.Delete())
}
