package command

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"gemfall/arcade/internal/hall/account"
)

type identity interface {
	Guest() bool
	Bot() bool
	Name() string
	Fingerprint() string
}

type whoami struct{}

func (whoami) Run(c *call, p identity) error {
	self := struct {
		Name        *string `json:"name"`
		Fingerprint *string `json:"fingerprint"`
		Guest       bool    `json:"guest"`
		Bot         bool    `json:"bot"`
	}{Guest: p.Guest(), Bot: p.Bot()}
	if !p.Guest() {
		self.Fingerprint = new(p.Fingerprint())
		if p.Name() != "" {
			self.Name = new(p.Name())
		}
	}
	return c.show(self, nil)
}

type name struct {
	New []string `arg:""`
}

func (n name) Run(c *call, p identity, a interface{ SetName(string) error }) error {
	if err := a.SetName(strings.Join(n.New, " ")); err != nil {
		return err
	}
	if c.json {
		return whoami{}.Run(c, p)
	}
	return c.done("You are "+p.Name()+".", nil)
}

type keysCommand struct {
	List   listKeys  `cmd:"" default:"1" help:"List your account's keys; also just keys."`
	Remove removeKey `cmd:"" help:"Remove a key and end its connections."`
}

type listKeys struct{}

func (listKeys) Run(c *call, a interface{ Keys() []account.KeyInfo }) error {
	return c.show(a.Keys(), nil)
}

type removeKey struct {
	Fingerprint string `arg:""`
}

func (r removeKey) Run(c *call, a interface {
	RemoveKey(string) error
	HasRecoveryCode() bool
}) error {
	had := a.HasRecoveryCode()
	err := a.RemoveKey(r.Fingerprint)
	if had && !a.HasRecoveryCode() {
		return c.done("The key is removed, and so is the recovery code that it made; `recovery` makes another.", err)
	}
	return c.done("The key is removed.", err)
}

type link struct {
	Code    string `arg:"" optional:""`
	Discard bool   `aliases:"yes" help:"Leave this key's own account, and delete it if it has no other key."`
}

type linker interface {
	Name() string
	OfferLink() (code string, err error)
	Link(code string, agreed bool) error
}

const linkAdvice = `Within ten minutes, run this with the other key:

  %s link %s

In a browser, type the code under "I have an account". Whoever has the code gets your account.
`

func (l link) Run(c *call, a linker) error {
	if l.Code != "" {
		err := a.Link(l.Code, l.Discard)
		if errors.As(err, new(account.LossError)) {
			return fmt.Errorf("%w To go ahead, add --discard; `export` keeps a copy first", err)
		}
		return c.done("This key now opens the account "+a.Name()+".", err)
	}
	code, err := a.OfferLink()
	switch {
	case err != nil:
		return err
	case c.json:
		return c.showJSON(map[string]any{"code": code, "seconds": account.LinkLife.Seconds()})
	}
	_, err = fmt.Fprintf(c.Out, linkAdvice, c.address.Command(""), code)
	return err
}

type recovery struct{}

const recoveryAdvice = `Keep this code somewhere safe. It is not shown again, and it replaces any earlier one:

  %[2]s

If you lose every key, run "%[1]s link CODE" with a new one. It works once.
Whoever has the code gets your account.
`

func (recovery) Run(c *call, a interface{ MakeRecoveryCode() (string, error) }) error {
	code, err := a.MakeRecoveryCode()
	switch {
	case err != nil:
		return err
	case c.json:
		return c.showJSON(map[string]any{"code": code})
	}
	_, err = fmt.Fprintf(c.Out, recoveryAdvice, c.address.Command(""), code)
	return err
}

type export struct{}

func (export) Run(c *call, p interface{ Export(io.Writer) error }) error { return p.Export(c.Out) }

type deleteAccount struct {
	Yes bool `help:"Confirm it."`
}

func (d deleteAccount) Run(c *call, a interface{ Delete() error }) error {
	if !d.Yes {
		return usageError{errors.New("this removes your progress, scores and replays for good; add --yes to go ahead")}
	}
	return c.done("Your account is deleted.", a.Delete())
}
