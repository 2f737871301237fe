package workshop

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/keys"
	"gemfall/storage"
)

// Draft is a maker's working copy of a level.
type Draft struct {
	Code string `json:"code"`
	Name string `json:"name"`
	// Proved is true if the maker has won it as it is now.
	Proved bool `json:"proved"`
	// Published is true if an edition of it is. Changed is true unless that is this very one.
	Published bool      `json:"published"`
	Changed   bool      `json:"-"`
	Edited    time.Time `json:"edited"`

	Revision int             `json:"-"`
	Outline  cabinet.Outline `json:"-"`
	Content  json.RawMessage `json:"-"`
}

func draftOf(r storage.Reader, format cabinet.Format, key storage.Key, stored record) Draft {
	level, _ := drafts.Get(r, key)
	public, _ := published.Get(r, key)
	outline := format.Describe(level)
	return Draft{
		Code:      key.Name,
		Name:      outline.Name,
		Proved:    stored.proves(outline.Edition),
		Published: stored.Listed,
		Changed:   !stored.Listed || !bytes.Equal(level, public),
		Edited:    stored.Edited.Truncate(time.Second),
		Revision:  stored.Revision,
		Outline:   outline,
		Content:   level,
	}
}

func (r record) proves(edition string) bool {
	return slices.Contains(r.Won, edition) || edition == r.Release.Edition
}

// Own lists all the player's levels, the last edited first.
func (cl Client) Own() ([]Draft, error) {
	format, err := cl.service.format()
	if err != nil || cl.self() == 0 {
		return nil, err
	}
	var list []Draft
	cl.service.view(func(r storage.Reader) {
		rows := records.Of(r, cl.self())
		slices.SortStableFunc(rows, func(a, b storage.Row[record]) int {
			return b.Value.Edited.Compare(a.Value.Edited)
		})
		for _, row := range rows {
			list = append(list, draftOf(r, format, row.Key, row.Value))
		}
	})
	return list, nil
}

// Drafts is [Client.Own] without the levels that are published just as they are.
func (cl Client) Drafts() ([]Draft, error) {
	list, err := cl.Own()
	return slices.DeleteFunc(list, func(d Draft) bool { return !d.Changed }), err
}

// Draft finds one of the player's levels.
func (cl Client) Draft(code string) (draft Draft, err error) {
	format, err := cl.service.format()
	if err != nil {
		return draft, err
	}
	e, err := cl.service.owned(cl.self(), code)
	if err == nil {
		cl.service.view(func(r storage.Reader) {
			stored, _ := records.Get(r, e.Key)
			draft = draftOf(r, format, e.Key, stored)
		})
	}
	return draft, err
}

// Create makes a draft of a level.
func (cl Client) Create(level json.RawMessage) (Draft, error) {
	return only(cl.create(cabinet.Filed{Level: level}))
}

// Remix makes a draft of a published level, which credits that unless it is the player's own.
func (cl Client) Remix(code string) (Draft, error) {
	e, err := cl.service.listed(code)
	if err != nil {
		return Draft{}, err
	}
	made, err := cl.service.Made(cl.caller().Account, e.Name)
	if err != nil {
		return Draft{}, err
	}
	return only(cl.create(cabinet.Filed{Level: made.Level, BasedOn: e.Name}))
}

// credit notes the level that a maker's came from. One of their own passes on the credit that it
// has. A code that was never published is ignored, or it would tell who has that draft.
func (l *Library) credit(r *record, maker storage.AccountID, code string) {
	switch e := l.index.find(code); {
	case e == nil:
	case e.Account != maker && e.Release.Edition != "":
		r.Parent, r.ParentMaker = e.Name, e.Account
	case e.Account == maker && e.Parent != "":
		r.Parent, r.ParentMaker = e.Parent, e.ParentMaker
	}
}

func only(list []Draft, err error) (Draft, error) {
	if err != nil {
		return Draft{}, err
	}
	return list[0], nil
}

// read takes a level file apart, in the visit's turn, since checking a level deals it.
func (cl Client) read(file []byte) (levels []cabinet.Filed, err error) {
	format, err := cl.service.format()
	if err != nil {
		return nil, err
	}
	var fault error
	_, err = cl.Work(cl.caller().Context, func() bool {
		levels, fault = format.Read(file)
		return false
	})
	if err != nil {
		return nil, err
	}
	return levels, fault
}

// Import makes a draft of each level of a file, or of none.
func (cl Client) Import(file []byte) ([]Draft, error) {
	levels, err := cl.read(file)
	if err != nil {
		return nil, err
	}
	return cl.create(levels...)
}

// ImportOver puts the one level of a file in place of a draft.
func (cl Client) ImportOver(code string, file []byte) (Draft, error) {
	draft, err := cl.Draft(code)
	if err != nil {
		return draft, err
	}
	levels, err := cl.read(file)
	if err != nil {
		return draft, err
	}
	if len(levels) > 1 {
		return draft, words.Errorf("the file has %d levels, and only one can take a draft's place", len(levels))
	}
	return cl.save(draft, levels[0])
}

func (cl Client) create(levels ...cabinet.Filed) (list []Draft, err error) {
	s := cl.service
	format, err := s.format()
	if err != nil {
		return nil, err
	}
	err = cl.change(func(tx *storage.Tx, self storage.AccountID) error {
		if have, _ := count(tx, self); have+len(levels) > MaxDrafts {
			return words.Errorf("a player has at most %d drafts; you have %d, and this would add %d",
				MaxDrafts, have, len(levels))
		}
		for _, filed := range levels {
			key, r := storage.Key{Account: self, Name: s.index.reserve()}, record{Edited: time.Now().UTC()}
			s.credit(&r, self, filed.BasedOn)
			drafts.Put(tx, key, filed.Level)
			s.put(tx, key, r)
			list = append(list, draftOf(tx, format, key, r))
		}
		return nil
	})
	return list, err
}

// reserve returns a code that no level has, and that has not just been given out.
func (x *index) reserve() string {
	x.mu.Lock()
	defer x.mu.Unlock()
	for {
		code := keys.NewCode(codeLength)
		if x.byCode[code] == nil && !slices.Contains(x.reserved, code) {
			const kept = 1024 // far more than can be on their way to the disk
			x.reserved = append(x.reserved[max(len(x.reserved)-kept, 0):], code)
			return code
		}
	}
}

// count returns how many of a maker's levels are not published, and how many are.
func count(r storage.Reader, maker storage.AccountID) (unlisted, listed int) {
	for _, row := range records.Of(r, maker) {
		if row.Value.Listed {
			listed++
		} else {
			unlisted++
		}
	}
	return unlisted, listed
}

// ErrEditedElsewhere keeps one connection from undoing the work of another.
var ErrEditedElsewhere = words.Error("another connection of yours has changed this level")

// Save stores a level in place of a draft, unless that has changed since it was read. What is published stays.
func (cl Client) Save(draft Draft, level json.RawMessage) (Draft, error) {
	return cl.save(draft, cabinet.Filed{Level: level})
}

func (cl Client) save(draft Draft, filed cabinet.Filed) (Draft, error) {
	format, err := cl.service.format()
	if err != nil {
		return draft, err
	}
	var saved Draft
	err = cl.changeOwn(draft.Code, func(tx *storage.Tx, key storage.Key, r *record) error {
		if r.Revision != draft.Revision {
			return ErrEditedElsewhere
		}
		r.Revision++
		r.Edited = time.Now().UTC()
		cl.service.credit(r, key.Account, filed.BasedOn)
		drafts.Put(tx, key, filed.Level)
		saved = draftOf(tx, format, key, *r)
		return nil
	})
	if err != nil {
		return draft, err
	}
	return saved, nil
}

// Delete removes one of the player's levels for good, published or not.
func (cl Client) Delete(code string) error {
	e, missing := cl.service.owned(cl.self(), code)
	return cl.change(func(tx *storage.Tx, self storage.AccountID) error {
		if missing != nil {
			return missing
		}
		records.Delete(tx, e.Key)
		drafts.Delete(tx, e.Key)
		published.Delete(tx, e.Key)
		for _, key := range likes.About(tx, self) {
			if key.Name == e.Name {
				likes.Delete(tx, key)
			}
		}
		tx.After(func() { cl.service.refresh(e.Key) })
		return nil
	})
}

// Source returns a level as a file: the published one or, to its maker, the draft. It names
// the level that a draft made of it is to credit.
func (cl Client) Source(code string) (string, error) {
	format, err := cl.service.format()
	if err != nil {
		return "", err
	}
	if _, err := cl.service.owned(cl.self(), code); err == nil {
		code = cabinet.DraftPrefix + code
	}
	made, err := cl.service.Made(cl.caller().Account, code)
	if err != nil {
		return "", err
	}
	filed := cabinet.Filed{Level: made.Level, BasedOn: made.Code}
	if made.Own {
		var stored record
		cl.service.view(func(r storage.Reader) {
			stored, _ = records.Get(r, storage.Key{Account: cl.self(), Name: made.Code})
		})
		filed.BasedOn = stored.Parent
	}
	return format.Write(filed), nil
}
