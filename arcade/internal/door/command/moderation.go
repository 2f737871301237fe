package command

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/moderation"
)

// ssh joins its arguments with spaces, and so drops the quotes round a name. A command that
// takes more than a name therefore tries each place where the name could end.

// splits lists those places: how many of the arguments make a name that is known.
func splits(args []string, known func(name string) bool) (ends []int) {
	for n := 1; n <= len(args); n++ {
		if known(strings.Join(args[:n], " ")) {
			ends = append(ends, n)
		}
	}
	return ends
}

func ambiguous(readings []string) error {
	return usageError{fmt.Errorf("that can be read in %d ways, so nothing was done; write one of: %s",
		len(readings), strings.Join(readings, "  or  "))}
}

type ban struct {
	Name   []string `arg:"" name:"name [reason]" help:"Whom to ban, and then the reason."`
	Reason string   `placeholder:"WHY" help:"The reason, which makes all the other words the name."`
	Until  string   `aliases:"for" placeholder:"END" help:"A length such as 12h or 7d, or a date such as 2027-01-31."`
	Yes    bool     `help:"Ban a guest though others share their address."`
}

type banner interface {
	CanBan(target string) bool
	Ban(moderation.BanRequest) (banned string, err error)
}

// lengthInWords matches what an operator may have meant for --until.
var lengthInWords = regexp.MustCompile(
	`(?i)\b(\d{4}-\d\d-\d\d|(\d+ ?|an? |one |two )(min|minute|hour|day|week|month|year)s?|(\d+[smhdwy])+)\b`)

// asLength writes what lengthInWords found as --until takes it.
func asLength(found string) string {
	if _, err := parseEnd(found, time.Now()); err == nil {
		return found
	}
	found = strings.ToLower(found)
	unit := found[strings.LastIndexAny(found, " 0123456789")+1:]
	n, err := strconv.Atoi(strings.TrimSpace(strings.TrimSuffix(found, unit)))
	if err != nil {
		n = 1 + strings.Count(found, "two")
	}
	for prefix, days := range map[string]int{"d": 1, "w": 7, "mo": 30, "y": 365} {
		if strings.HasPrefix(unit, prefix) {
			return fmt.Sprint(n*days, "d")
		}
	}
	if unit == "" { // a date that has passed
		return "END"
	}
	return fmt.Sprint(n, unit[:1])
}

// read separates the name from the reason.
func (b ban) read(o banner) (target, reason string, err error) {
	if b.Reason != "" {
		return strings.Join(b.Name, " "), b.Reason, nil
	}
	ends := splits(b.Name, o.CanBan)
	if ends == nil {
		ends = []int{1} // for the error that says why not
	}
	var readings []string
	for _, n := range ends {
		target, reason = strings.Join(b.Name[:n], " "), cmp.Or(strings.Join(b.Name[n:], " "), "no reason was given")
		readings = append(readings, fmt.Sprintf(`ban %s --reason '"%s"'`, target, reason))
	}
	if length := lengthInWords.FindString(reason); len(readings) == 1 && length != "" && b.Until == "" {
		timed := fmt.Sprintf("ban %s --until %s", target, asLength(length))
		if rest := strings.Trim(strings.Replace(reason, length, "", 1), " ,"); rest != "" {
			timed += fmt.Sprintf(` --reason '"%s"'`, rest)
		}
		readings = []string{timed, readings[0] + " (for ever)"}
	}
	if len(readings) > 1 {
		return "", "", ambiguous(readings)
	}
	return target, reason, nil
}

func (b ban) Run(c *call, o banner) error {
	until, err := parseEnd(b.Until, time.Now().UTC())
	if err != nil {
		return usageError{err}
	}
	target, reason, err := b.read(o)
	if err != nil {
		return err
	}
	banned, err := o.Ban(moderation.BanRequest{Target: target, Reason: reason, Until: until, Confirmed: b.Yes})
	return c.done(fmt.Sprintf("Banned %s: %s", banned, reason), err)
}

type bans struct{}

func (bans) Run(c *call, o interface {
	Bans() ([]moderation.BanInfo, error)
}) error {
	return c.show(o.Bans())
}

type rename struct {
	Names []string `arg:"" name:"name new" help:"The player's name, and then their new one."`
	To    string   `placeholder:"NEW" help:"The new name, which makes all the other words the old one."`
}

type renamer interface {
	IsPlayer(name string) bool
	Rename(name, to string) error
}

func (r rename) Run(c *call, o renamer) error {
	if r.To != "" {
		return c.done("Renamed.", o.Rename(strings.Join(r.Names, " "), r.To))
	}
	if len(r.Names) < 2 {
		return usageError{errors.New("give the player's name, and then their new one")}
	}
	ends := splits(r.Names[:len(r.Names)-1], o.IsPlayer)
	if ends == nil {
		ends = []int{1} // for the error that says why not
	}
	var name, to string
	var readings []string
	for _, n := range ends {
		name, to = strings.Join(r.Names[:n], " "), strings.Join(r.Names[n:], " ")
		readings = append(readings, fmt.Sprintf(`rename %s --to '"%s"'`, name, to))
	}
	if whole := strings.Join(r.Names, " "); o.IsPlayer(whole) {
		readings = append(readings, fmt.Sprintf(`rename %s --to NEW`, whole))
	}
	if len(readings) > 1 {
		return ambiguous(readings)
	}
	return c.done("Renamed.", o.Rename(name, to))
}

type removeScore struct {
	Words []string `arg:"" name:"name board" help:"The player's name, and then the board."`
}

func (r removeScore) Run(c *call, o interface {
	RemoveScore(string, cabinet.BoardName) error
}) error {
	last := len(r.Words) - 1
	if last == 0 {
		return usageError{errors.New("give the player's name, and then the board")}
	}
	return c.done(
		"The score is removed.",
		o.RemoveScore(strings.Join(r.Words[:last], " "), cabinet.BoardName(r.Words[last])),
	)
}

type resetBoard struct {
	Board cabinet.BoardName `arg:""`
}

func (r resetBoard) Run(c *call, o interface{ ResetBoard(cabinet.BoardName) error }) error {
	return c.done("The board is empty.", o.ResetBoard(r.Board))
}

type (
	kick   struct{ named }
	unban  struct{ named }
	mute   struct{ named }
	unmute struct{ named }
	purge  struct{ named }
)

func (k kick) Run(c *call, o interface{ Kick(string) error }) error {
	return c.done("Disconnected.", o.Kick(k.name()))
}

func (u unban) Run(c *call, o interface{ Unban(string) error }) error {
	return c.done("The ban is lifted.", o.Unban(u.name()))
}

type muter interface {
	Mute(name string, muted bool) error
}

func (m mute) Run(c *call, o muter) error { return c.done("Muted.", o.Mute(m.name(), true)) }

func (u unmute) Run(c *call, o muter) error {
	return c.done("They can chat again.", o.Mute(u.name(), false))
}

func (p purge) Run(c *call, o interface{ Purge(string) error }) error {
	return c.done("Their scores are off every board.", o.Purge(p.name()))
}
