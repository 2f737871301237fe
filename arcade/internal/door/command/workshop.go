package command

import (
	"errors"
	"io"

	"gemfall/arcade/internal/hall/workshop"
	"gemfall/engine/textfile"
)

// coded is the argument of a command about a level that a player has made.
type coded struct {
	Code string `arg:""`
}

type draft struct {
	Add    addDraft    `cmd:"" help:"Make a draft of each level in the file on standard input."`
	Delete deleteDraft `cmd:"" help:"Delete a level of yours for good."`
}

type addDraft struct {
	Over string `placeholder:"CODE" help:"Put the file's one level in place of this draft."`
}

type importer interface {
	Import(file []byte) ([]workshop.Draft, error)
	ImportOver(code string, file []byte) (workshop.Draft, error)
}

func (a addDraft) Run(c *call, levels importer) error {
	if c.Terminal {
		return usageError{errors.New("draft add reads a level file: leave out -t and add < FILE")}
	}
	// One byte too many is enough for the file to be refused.
	file, err := io.ReadAll(io.LimitReader(c.In, textfile.MaxContent<<20+1))
	go discard(c.In)
	switch {
	case err != nil:
		return err
	case len(file) == 0:
		return errors.New("standard input is empty: give a level file, as in draft add < levels.xml")
	case a.Over == "":
		return c.show(levels.Import(file))
	}
	replaced, err := levels.ImportOver(a.Over, file)
	return c.show([]workshop.Draft{replaced}, err)
}

type deleteDraft struct {
	coded
	Yes bool `help:"Confirm it."`
}

func (d deleteDraft) Run(c *call, levels interface {
	importer
	Delete(code string) error
}) error {
	if !d.Yes {
		return errors.New("this deletes the level with its board and its likes; add --yes to go ahead")
	}
	return c.done("Deleted.", levels.Delete(d.Code))
}

type drafts struct{}

func (drafts) Run(c *call, levels interface {
	Drafts() ([]workshop.Draft, error)
}) error {
	return c.show(levels.Drafts())
}

type publish struct{ coded }

func (p publish) Run(c *call, levels interface {
	Publish(code string) (workshop.Level, error)
}) error {
	level, err := levels.Publish(p.Code)
	screen := "workshop " + level.Code
	return c.show(struct {
		Code    string         `json:"code"`
		Name    string         `json:"name"`
		Grade   workshop.Grade `json:"grade"`
		Command string         `json:"command"`
		Link    string         `json:"link,omitempty"`
	}{level.Code, level.Name, level.Grade, c.address.Command(screen), c.address.Link(screen)}, err)
}

type unpublish struct{ coded }

func (u unpublish) Run(c *call, levels interface {
	Unpublish(code string) (string, error)
}) error {
	code, err := levels.Unpublish(u.Code)
	return c.show(struct {
		Code      string `json:"code"`
		Published bool   `json:"published"`
	}{Code: code}, err)
}

type like struct {
	coded
	Undo bool `help:"Take the like back."`
}

func (l like) Run(c *call, levels interface {
	Like(code string, on bool) (workshop.Level, error)
}) error {
	level, err := levels.Like(l.Code, !l.Undo)
	return c.show(struct {
		Code  string `json:"code"`
		Liked bool   `json:"liked"`
		Likes int    `json:"likes"`
	}{level.Code, level.Liked, level.Likes}, err)
}

type published struct {
	By        string `placeholder:"NAME" help:"Only this player's."`
	Sort      string `enum:"new,liked,hard,featured" default:"new" placeholder:"new|liked|hard|featured"`
	Following bool   `help:"Only those of players whom you follow."`
	Bots      bool   `help:"Those that bots have made."`
	Limit     int    `default:"50" placeholder:"N"`
	Offset    int    `placeholder:"N"`
}

func (p published) Run(c *call, levels interface {
	Browse(workshop.Query) ([]workshop.Level, error)
}) error {
	return c.show(levels.Browse(workshop.Query{
		Order:     workshop.Order(p.Sort),
		By:        p.By,
		Following: p.Following,
		Bots:      p.Bots,
		Offset:    p.Offset,
		Limit:     p.Limit,
	}))
}

type levelSource struct{ coded }

func (s levelSource) Run(c *call, levels interface {
	Source(code string) (string, error)
}) error {
	file, err := levels.Source(s.Code)
	if err == nil {
		_, err = io.WriteString(c.Out, file)
	}
	return err
}

type feature struct {
	coded
	Undo bool `help:"Feature it no more."`
}

func (f feature) Run(c *call, o interface{ FeatureLevel(string, bool) error }) error {
	if f.Undo {
		return c.done("It is not featured.", o.FeatureLevel(f.Code, false))
	}
	return c.done("It is featured.", o.FeatureLevel(f.Code, true))
}

type barLevel struct{ coded }

func (b barLevel) Run(c *call, o interface{ UnpublishLevel(string) error }) error {
	return c.done("Unpublished.", o.UnpublishLevel(b.Code))
}
