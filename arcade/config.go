package arcade

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"reflect"
	"regexp"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"gemfall/arcade/internal/lineup"
	"gemfall/arcade/internal/usertext"
	"gemfall/arcade/internal/words"
)

// Config is every setting of a [Server]. Start from [DefaultConfig]. The tags
// make each field a flag of `gemfall serve` and give its default.
type Config struct {
	Listen        string `default:"localhost:2222" help:"Address for SSH."`
	HTTP          string `name:"http" default:"localhost:8080" help:"Address for the web page and /healthz; empty turns it off."`
	Metrics       string `placeholder:"ADDR" help:"Address for Prometheus metrics; off unless given."`
	Profiling     bool   `help:"Serve Go's profiles under /debug/pprof/ on the metrics address."`
	Data          string `default:"./data" help:"Folder for the database and the host key."`
	PublicAddress string `env:"GEMFALL_PUBLIC_ADDRESS,GEMFALL_PUBLISHED_ADDRESS" placeholder:"HOST[:PORT]" help:"Where players connect, for invitations and the web page."`
	WebAddress    string `placeholder:"URL" help:"Where browsers play, as in https://arcade.example, for links in invitations."`
	// PublishedHTTP is the address at which Compose publishes the container's web port.
	PublishedHTTP string `name:"published-http" hidden:""`

	Content       `embed:""`
	Regions       string   `placeholder:"FILE" help:"Regions to play for, one a line, in place of countries."`
	Title         string   `placeholder:"NAME" help:"The arcade's own name."`
	Welcome       string   `placeholder:"FILE" help:"A greeting and rules, of up to ten lines."`
	Language      string   `default:"en" placeholder:"TAG" help:"The language of those whose client names none, and of the webhook."`
	Cabinets      []string `placeholder:"GAME" help:"The only games to offer, with commas between."`
	Webhook       string   `placeholder:"URL" help:"Where to post records, winners and contests, as for Slack or Discord."`
	WebhookEvents []string `placeholder:"EVENT" help:"The events to post, with commas between, or all; all but report unless given."`

	NoWeeklyContest bool `help:"Hold no contest but those that an operator creates."`

	Backups     string        `default:"{data}/backups" group:"Backups" help:"Folder for scheduled backups; empty turns them off."`
	BackupEvery time.Duration `default:"24h" group:"Backups" help:"Time between them."`
	BackupKeep  int           `default:"7" group:"Backups" help:"How many are kept."`

	AdminKeys      string   `placeholder:"FILE" group:"Access" help:"authorized_keys file of those who may run admin."`
	AllowKeys      string   `placeholder:"FILE" group:"Access" help:"authorized_keys file of the only players let in."`
	PublicWeb      bool     `group:"Access" help:"Show names and scores on the web page in spite of --allow-keys."`
	NoWebPlay      bool     `group:"Access" help:"Serve the web pages only, and no play in a browser."`
	NoGuests       bool     `group:"Access" help:"Turn away clients without a key."`
	RefusedWords   string   `placeholder:"FILE" group:"Access" help:"Words that names, rooms and chat may not have, one a line."`
	NoChat         bool     `group:"Access" help:"Turn off chat in rooms."`
	TrustedProxies []string `placeholder:"CIDR" group:"Access" help:"Networks whose PROXY protocol and X-Forwarded-For headers are believed."`
	WebProxies     []string `placeholder:"CIDR" group:"Access" help:"Networks whose X-Forwarded-For header alone is believed; gateway is a container's host."`

	Limits `embed:"" group:"Limits"`

	RoomsPerAddress int `group:"Limits" placeholder:"N" help:"Rooms opened from one address; a quarter of --max-rooms unless given."`

	Countdown time.Duration `default:"3s" help:"How long a match is shown before it starts."`

	// Version is the program's, for the log, the status and the metrics.
	Version string `kong:"-"`
	// Log receives the server's events; nil means slog's default.
	Log *slog.Logger `kong:"-"`
}

// Content replaces what is built in, or adds to it.
type Content = lineup.Content

// Limits keep one client from spoiling the arcade for others. Each is above zero.
type Limits struct {
	MaxConnections     int           `default:"10000" help:"Connections in all."`
	MaxPerAddress      int           `default:"256" help:"Connections from one address, or one IPv6 /64."`
	ConnectRate        int           `default:"100" help:"New connections a second from one address."`
	MaxHandshakes      int           `default:"1024" help:"Connections that have not yet logged in."`
	HandshakeTimeout   time.Duration `default:"120s" help:"Time to log in, reading the fingerprint and typing a passphrase included."`
	MaxChannels        int           `default:"10" help:"Sessions at once on one connection."`
	InputRate          int           `default:"200" help:"Keys, clicks or bot moves a second in one session."`
	MaxRooms           int           `default:"1000" help:"Rooms in all."`
	AccountsPerHour    int           `default:"400" help:"New accounts an hour from one address."`
	IdleTimeout        time.Duration `default:"30m" help:"Time from the last key to the end of a visit."`
	Keepalive          time.Duration `default:"30s" help:"Time between keepalives; a peer has twice that to answer."`
	WriteTimeout       time.Duration `default:"30s" help:"Time that a client may leave output unread."`
	MaxHTTPConnections int           `name:"max-http-connections" default:"4096" help:"Connections to the web page; past it, the stalest is closed."`
}

// DefaultConfig returns the settings of a plain `gemfall serve`.
func DefaultConfig() Config {
	var config Config
	if err := kong.ApplyDefaults(&config); err != nil {
		panic(err) // only a mistake in the tags above can cause this
	}
	return config
}

var (
	wordStart = regexp.MustCompile(`([a-z])([A-Z])`)
	webRoot   = regexp.MustCompile(`^https?://([\pL\pN.-]+|\[[0-9a-fA-F:]+\])(:\d+)?/?$`)
)

func (c Config) check() error {
	for field, value := range reflect.ValueOf(c.Limits).Fields() {
		if value.Int() <= 0 {
			flag := cmp.Or(field.Tag.Get("name"), strings.ToLower(wordStart.ReplaceAllString(field.Name, "$1-$2")))
			return fmt.Errorf("--%s must be above 0, not %v", flag, value)
		}
	}
	_, known := words.Match(cmp.Or(c.Language, words.English.Tag()))
	switch {
	case c.Listen == "": // which Go would take for any port on every interface
		return errors.New("--listen needs an address such as localhost:2222")
	case c.Data == "":
		return errors.New("--data needs a folder")
	case c.Profiling && c.Metrics == "":
		return errors.New("--profiling needs --metrics, on whose address it is served")
	case c.RoomsPerAddress < 0:
		return fmt.Errorf("--rooms-per-address must be above 0, not %d", c.RoomsPerAddress)
	case c.WebAddress != "" && !webRoot.MatchString(c.WebAddress):
		return fmt.Errorf("--web-address: %q is not the root of a site, such as https://arcade.example", c.WebAddress)
	case c.Backups != "" && (c.BackupEvery < time.Second || c.BackupKeep < 1):
		return errors.New("--backup-every must be a second or more, and --backup-keep 1 or more")
	case !known:
		return fmt.Errorf("--language: %q is none of %s", c.Language, languageTags())
	case c.Countdown < 0:
		return fmt.Errorf("--countdown must be 0 or more, not %s", c.Countdown)
	case c.Title != "":
		_, err := usertext.Label("--title", c.Title, 1, 30)
		return err
	}
	return nil
}

func (c Config) language() *words.Language {
	language, _ := words.Match(c.Language) // check has refused any other
	return language
}

func languageTags() string {
	var tags []string
	for _, language := range words.Languages() {
		tags = append(tags, language.Tag())
	}
	return strings.Join(tags, ", ")
}

// backups is the folder for scheduled ones, or "".
func (c Config) backups() string { return strings.Replace(c.Backups, "{data}", c.Data, 1) }

// share is how many players one address may stand for. A lower limit on its connections slows none of them.
func (c Config) share() int { return max(c.MaxPerAddress, 256) }

func (c Config) roomsPerAddress() int { return cmp.Or(c.RoomsPerAddress, max(c.MaxRooms/4, 2)) }
