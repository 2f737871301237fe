// Package contests holds windows of time in which everyone plays one level for a
// board of its own, and crowns the winners. It knows no particular game.
package contests

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"gemfall/arcade/internal/cabinet"
	"gemfall/arcade/internal/hall/event"
	"gemfall/arcade/internal/hall/friends"
	"gemfall/arcade/internal/hall/presence"
	"gemfall/arcade/internal/hall/result"
	"gemfall/arcade/internal/words"
	"gemfall/storage"
)

const maxContests = 50

// table has a row for each contest, by its name in lower case.
var table = storage.NewTable[stored]("contests")

func keyOf(name string) storage.Key { return storage.Key{Name: strings.ToLower(name)} }

// Catalog is what contests need of the arcade's content.
type Catalog interface {
	Cabinets() []*cabinet.Cabinet
	Cabinet(name string) *cabinet.Cabinet
	PlanOpenly(game, level string) (cabinet.Plan, error)
}

// Config is what the service is made of.
type Config struct {
	Store   *storage.Store
	Catalog Catalog
	// Weekly has the arcade hold a contest of its own each week.
	Weekly bool
	// Transact stores changes to accounts.
	Transact func(func(*storage.Tx) error) error
	// Deliver writes a letter.
	Deliver func(tx *storage.Tx, from, to storage.AccountID, m friends.Message) bool
}

// Service is safe for concurrent use.
type Service struct {
	News event.Topic[presence.News]

	config  Config
	editing chan struct{}            // the turn to change the table; a mutex would stop a test's fake clock
	all     atomic.Pointer[[]stored] // as in the table, for screens to read as they draw
	places  atomic.Pointer[[]storage.Row[place]]
}

// New returns the service.
func New(config Config) *Service {
	s := &Service{config: config, editing: make(chan struct{}, 1)}
	s.reload()
	return s
}

func (s *Service) reload() {
	var list []stored
	var places []storage.Row[place]
	_ = s.config.Store.View(func(r storage.Reader) { // opening the store has checked every record
		for _, row := range table.Of(r, 0) {
			list = append(list, row.Value)
		}
		places = loadPlaces(r)
	})
	s.all.Store(&list)
	s.places.Store(&places)
}

func (s *Service) edit(change func(*storage.Tx) error) error {
	s.editing <- struct{}{}
	defer func() { <-s.editing }()
	defer s.reload()
	return s.config.Transact(change)
}

// List returns those that are on or to come: the operator's by their start, and then the arcade's own.
func (s *Service) List() []Contest {
	var own, operators []Contest
	for _, c := range *s.all.Load() {
		if c.Weekly && !time.Now().Before(c.Ends) {
			c = c.nextWeek()
		}
		switch {
		case c.Cancelled || !time.Now().Before(c.Ends):
		case c.Automatic:
			own = append(own, c.public())
		default:
			operators = append(operators, c.public())
		}
	}
	slices.SortStableFunc(operators, func(a, b Contest) int { return a.Starts.Compare(b.Starts) })
	return append(append([]Contest{}, operators...), own...)
}

func (s *Service) named(name string) (stored, bool) {
	for _, c := range *s.all.Load() {
		if strings.EqualFold(c.Name, name) && !c.Cancelled {
			return c, true
		}
	}
	return stored{}, false
}

// Find makes the service a source of boards.
func (s *Service) Find(board cabinet.BoardName) (cabinet.Board, bool) {
	if name, ok := cabinet.Contests.Member(board); ok {
		if c, ok := s.named(name); ok {
			return c.public().Board(), true
		}
	}
	return cabinet.Board{}, false
}

// Pattern is how help shows the boards' names.
func (*Service) Pattern() string { return "contest:NAME" }

// pin makes a contest hold its level as the arcade serves it now.
func (s *Service) pin(c *stored) error {
	plan, err := s.config.Catalog.PlanOpenly(c.Game, c.Level)
	if err != nil {
		return err
	}
	if plan.Endless || !plan.Sealed.IsZero() || !plan.Day.IsZero() {
		return fmt.Errorf("%s cannot be a contest, since it has no end or belongs to one day", plan.Title)
	}
	c.Level, c.Title, c.Plan = plan.Level, plan.Title, plan
	c.Config, err = json.Marshal(plan.Config)
	return err
}

var validName = regexp.MustCompile(`^[\pL\pN][\pL\pN_-]{0,19}$`)

// Create announces a contest. It takes the place of a finished one of the same name.
func (s *Service) Create(schedule Schedule) error {
	c := stored{Schedule: schedule, Stage: Announced}
	switch length := c.Ends.Sub(c.Starts); {
	case !validName.MatchString(c.Name):
		return errors.New("a contest's name has up to 20 letters, digits, - and _")
	case length <= 0 || length > 366*cabinet.Day || c.Weekly && length > cabinet.Week:
		return errors.New("a contest lasts up to a year, and a weekly one up to seven days")
	case !c.Ends.After(time.Now()):
		return errors.New("that contest would be over already")
	}
	if err := s.pin(&c); err != nil {
		return err
	}
	err := s.edit(func(tx *storage.Tx) error {
		old, taken := table.Get(tx, keyOf(c.Name))
		if taken && !old.Cancelled && (old.Stage != Ended || old.Weekly) {
			return fmt.Errorf("there is a contest %s already", c.Name)
		}
		if !taken && len(table.Of(tx, 0)) >= maxContests {
			return fmt.Errorf(
				"there are %d contests, finished ones of the last 30 days included; cancel one",
				maxContests,
			)
		}
		table.Put(tx, keyOf(c.Name), c)
		return nil
	})
	if err == nil {
		s.publish("contest_announced", words.Format("The contest %s is on %s, from %s to %s UTC",
			c.Name, c.Title, words.Moment(c.Starts), words.Moment(c.Ends)))
	}
	return err
}

func (s *Service) publish(kind string, text words.Text) {
	s.News.Publish(presence.News{Kind: kind, Text: text})
}

// Cancel removes a contest and its board. Nobody is crowned.
func (s *Service) Cancel(name string) error {
	return s.edit(func(tx *storage.Tx) error {
		c, ok := table.Get(tx, keyOf(name))
		switch {
		case !ok || c.Cancelled:
			return fmt.Errorf("there is no contest %.40q", name)
		case c.Automatic:
			c.Cancelled = true
			table.Put(tx, keyOf(name), c)
		default:
			table.Delete(tx, keyOf(name))
		}
		return nil
	})
}

// Lend opens a contest's level to someone who has not reached it. Such a game counts for the contest alone.
func (s *Service) Lend(game, level string) (cabinet.Plan, bool) {
	for _, c := range *s.all.Load() {
		named := level == c.Level || level == c.Plan.TypedLevel()
		if c.Game == game && named && c.On(time.Now()) && c.Config != nil && !c.Cancelled {
			return c.lent(), true
		}
	}
	return cabinet.Plan{}, false
}

// Settle is the [result.Settler] of contests.
func (s *Service) Settle(g *result.Game) {
	for _, c := range *s.all.Load() {
		for seat := range g.Players {
			if c.counts(g) && seat.Facts.Score > 0 && g.Stored(seat) &&
				seat.Ledger.SubmitTo(c.public().Board(), seat.Score()) {
				seat.Receipt.Contests = append(seat.Receipt.Contests, c.Name)
			}
		}
	}
}

// Games is what entering a contest needs.
type Games interface {
	Plan(c *cabinet.Cabinet, level string) (cabinet.Plan, error)
	Start(c *cabinet.Cabinet, level, replacing string) (game string, err error)
	StartPlan(c *cabinet.Cabinet, plan cabinet.Plan, replacing string) (game string, err error)
}

// Client is what one visit can do with contests.
type Client struct {
	service *Service
	games   Games
}

// Client returns a visit's client.
func (s *Service) Client(games Games) Client { return Client{s, games} }

// Contests is [Service.List].
func (cl Client) Contests() []Contest { return cl.service.List() }

// Enter starts a game for a contest, in place of the one with an id. It is the player's
// own level, and counts for their progress too, if that is the same as the contest's.
func (cl Client) Enter(name, replacing string) (game string, err error) {
	c, found := cl.service.named(name)
	cab := cl.service.config.Catalog.Cabinet(c.Game)
	if !found || cab == nil || !c.On(time.Now()) || c.Config == nil {
		return "", words.Errorf("no contest %.40q is on now", name)
	}
	own, err := cl.games.Plan(cab, c.Level)
	config, unwritten := json.Marshal(own.Config)
	if cmp.Or(err, unwritten) == nil && c.isOn(c.Game, own.Content, config) {
		return cl.games.Start(cab, c.Level, replacing)
	}
	return cl.games.StartPlan(cab, c.lent(), replacing)
}
