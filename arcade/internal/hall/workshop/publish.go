package workshop

import (
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

// Publish makes a draft public, once its maker has won it and the bots have graded it. If it
// plays differently from what was published before, its board and its counts start afresh.
func (cl Client) Publish(code string) (Level, error) {
	s := cl.service
	if err := cl.caller().MayPlay(); err != nil {
		return Level{}, err
	}
	draft, err := cl.Draft(code)
	if err != nil {
		return Level{}, err
	}
	if !draft.Changed {
		return cl.Level(code)
	}
	// Refusing comes before grading, which is the costly part, and again with the writing.
	key := storage.Key{Account: cl.self(), Name: draft.Code}
	if err := cl.checkDraft(draft); err != nil {
		return Level{}, err
	}
	s.view(func(r storage.Reader) { err = checkMaker(r, key) })
	if err != nil {
		return Level{}, err
	}
	winRate, err := cl.grade(draft)
	if err != nil {
		return Level{}, err
	}
	err = cl.changeOwn(code, func(tx *storage.Tx, key storage.Key, r *record) error {
		if r.Revision != draft.Revision {
			return ErrEditedElsewhere
		}
		if err := checkMaker(tx, key); err != nil {
			return err
		}
		now, edition := time.Now().UTC(), draft.Outline.Edition
		if r.Release.Edition != edition {
			r.Release = release{Edition: edition, At: now, Bot: cl.caller().Bot, BotWinRate: winRate}
		}
		r.Listed, r.Release.Featured = true, false // an operator has not seen these words
		published.Put(tx, key, draft.Content)
		done, _ := publishing.Get(tx, today(key.Account))
		publishing.PutUntil(tx, today(key.Account), done+1, cabinet.PeriodEnd(now, cabinet.Day))
		return nil
	})
	if err != nil {
		return Level{}, err
	}
	return cl.Level(code)
}

func today(maker storage.AccountID) storage.Key {
	return storage.Key{Account: maker, Name: time.Now().UTC().Format(time.DateOnly)}
}

func (cl Client) checkDraft(draft Draft) error {
	format, err := cl.service.format()
	if err != nil {
		return err
	}
	if err := format.Check(draft.Content); err != nil {
		return err
	}
	for _, text := range draft.Outline.Texts {
		if err := cl.CheckText(text); err != nil {
			return err
		}
	}
	switch {
	case draft.Name == "":
		return words.Error("give the level a name first")
	case !draft.Proved:
		return words.Error("win the level as it is now first, to prove that it can be done")
	}
	return nil
}

func checkMaker(r storage.Reader, key storage.Key) error {
	maker, err := r.Account(key.Account)
	if err != nil {
		return err
	}
	level, _ := records.Get(r, key)
	_, listed := count(r, key.Account)
	done, _ := publishing.Get(r, today(key.Account))
	switch {
	case maker.Muted:
		return words.Error("an operator has muted you, so you cannot publish")
	case level.Barred:
		return words.Error("an operator has unpublished this level, and it cannot be published again")
	case !level.Listed && listed >= MaxPublished:
		return words.Errorf("a player has at most %d published levels; unpublish one first", MaxPublished)
	case done >= PublishesPerDay:
		return words.Errorf("a player publishes at most %d times a day; the day ends at midnight UTC", PublishesPerDay)
	}
	return nil
}

// grade goes by the games that fit into a level's share of the work.
func (cl Client) grade(draft Draft) (winRate int, err error) {
	format, err := cl.service.format()
	if err != nil {
		return 0, err
	}
	grading := format.Grade(draft.Content)
	for range MaxSlices {
		more, err := cl.Work(cl.caller().Context, grading.Step)
		if err != nil {
			return 0, err
		}
		if !more {
			break
		}
	}
	return grading.WinRate(), nil
}

// Unpublish makes one of the player's levels a draft again, and returns its code. Its board and counts are kept.
func (cl Client) Unpublish(code string) (clean string, err error) {
	err = cl.changeOwn(code, func(_ *storage.Tx, key storage.Key, r *record) error {
		if !r.Listed {
			return words.Error("that level is not published")
		}
		r.Listed, clean = false, key.Name
		return nil
	})
	return clean, err
}
