package bot

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parlor/commands"

	"github.com/caarlos0/env/v11"
)

// settings are explained in .env.example. A "want" tag is the remedy for a value that cannot be read.
type settings struct {
	Token       token      `env:"DISCORD_TOKEN" want:"the token alone, as copied from the Bot page of the developer portal"`
	GuildID     uint64     `env:"DISCORD_GUILD_ID" want:"a server's ID, which is all digits"`
	Database    database   `env:"DATABASE_URL" want:"a whole path or a URL; in .env, double quotes swallow backslashes, so use single ones"`
	APIURL      origin     `env:"DISCORD_API_URL" want:"an origin with no path, such as http://127.0.0.1:3000"`
	PublicKey   publicKey  `env:"DISCORD_PUBLIC_KEY" want:"the 64 hexadecimal digits under General Information in the developer portal"`
	HTTPAddr    address    `env:"HTTP_ADDR" want:"a host and port, such as :8080"`
	Port        port       `env:"PORT" envDefault:"8080" want:"a whole number from 1 to 65535"`
	MetricsAddr address    `env:"METRICS_ADDR" want:"a host and port, such as 127.0.0.1:9090"`
	ShardID     uint16     `env:"SHARD_ID" want:"a whole number from 0 to one less than SHARD_COUNT"`
	ShardCount  uint16     `env:"SHARD_COUNT" envDefault:"1" want:"a whole number, 1 or more"`
	RateLimit   uint32     `env:"RATE_LIMIT" envDefault:"12" want:"a whole number of starts a minute, or 0 for no limit"`
	Privacy     link       `env:"PRIVACY_URL" want:"a public link of at most 512 characters, such as https://example.org/privacy"`
	Support     link       `env:"SUPPORT_URL" want:"a public link of at most 512 characters, such as https://example.org/support"`
	LogLevel    slog.Level `env:"LOG_LEVEL" want:"debug, info, warn or error"`
}

func (s settings) links() commands.Links {
	return commands.Links{Privacy: string(s.Privacy), Support: string(s.Support)}
}

// mistake is a setting that cannot be used. Its text never repeats the value, which may be secret.
type mistake struct{ setting, text string }

type mistakes []mistake

// about reports whether any of the named settings is at fault.
func (all mistakes) about(names ...string) bool {
	return slices.ContainsFunc(all, func(m mistake) bool { return slices.Contains(names, m.setting) })
}

func (all mistakes) err() (err error) {
	for _, m := range all {
		err = errors.Join(err, errors.New(m.text))
	}
	return err
}

// parseSettings reads all the settings that it can, and lists what is wrong with the others.
func parseSettings(values variables) (settings, mistakes) {
	if values["HTTP_ADDR"] != "" {
		delete(values, "PORT") // it may be meant for another program
	}
	var wrong mistakes
	for field := range reflect.TypeFor[settings]().Fields() {
		name := field.Tag.Get("env")
		if err := values.prepare(name); err != nil {
			wrong = append(wrong, mistake{name, err.Error()})
			delete(values, name)
		}
	}
	var s settings
	failed, _ := errors.AsType[env.AggregateError](env.ParseWithOptions(&s, env.Options{Environment: values}))
	for _, err := range failed.Errors {
		bad, _ := errors.AsType[env.ParseError](err) // no setting is required, so there is no other kind
		wrong = append(wrong, values.badSetting(bad.Name))
	}
	switch {
	case wrong.about("SHARD_ID", "SHARD_COUNT"):
	case s.ShardCount == 0:
		wrong = append(wrong, values.badSetting("ShardCount"))
	case s.ShardID >= s.ShardCount:
		wrong = append(wrong, values.badSetting("ShardID"))
	}
	s.HTTPAddr = cmp.Or(s.HTTPAddr, address(fmt.Sprintf(":%d", s.Port)))
	return s, wrong
}

// prepare reads a secret's file, and refuses a value that came with its quotes or a comment, as Docker's --env-file
// passes it on. A later # may be part of a path or a password, which the store can tell.
func (v variables) prepare(name string) error {
	if name == "DISCORD_TOKEN" || name == "DATABASE_URL" {
		if err := v.readSecret(name); err != nil {
			return err
		}
	}
	if strings.IndexAny(v[name], `#"'“”„‘’`) == 0 || name != "DATABASE_URL" && comment.MatchString(v[name]) {
		return fmt.Errorf("%s has a comment or quotes in its value: remove the quotes, and give a comment a line of its own", name)
	}
	return nil
}

var comment = regexp.MustCompile(`\s#`)

// badSetting replaces the library's message, which names the Go field and repeats the value.
func (v variables) badSetting(fieldName string) mistake {
	field, _ := reflect.TypeFor[settings]().FieldByName(fieldName)
	name, want := field.Tag.Get("env"), field.Tag.Get("want")
	if v[name+fileSuffix] != "" {
		return mistake{name, fmt.Sprintf("the file that %s%s names must hold %s", name, fileSuffix, want)}
	}
	return mistake{name, fmt.Sprintf("%s must be %s", name, want)}
}

// The types of settings that check themselves as they are read.

// token is a bot's token, without the "Bot " that people copy from examples.
type token string

var tokenPattern = regexp.MustCompile(`^(?i:bot[\s\pZ]+)?([!-~]+)$`)

func (t *token) UnmarshalText(text []byte) error {
	m := tokenPattern.FindSubmatch(text)
	if m == nil {
		return errors.New("not a token")
	}
	*t = token(m[1])
	return nil
}

// origin is a scheme and a host, or nil.
type origin struct{ url *url.URL }

func (o *origin) UnmarshalText(text []byte) (err error) {
	o.url, err = url.Parse(strings.TrimSuffix(string(text), "/"))
	if err == nil && (o.url.Scheme != "http" && o.url.Scheme != "https" || o.url.Host == "" || o.url.Path != "") {
		return errors.New("not an origin")
	}
	return err
}

// link is a web page that players may open.
type link string

var linkPattern = regexp.MustCompile(`^(?i:https?)://[^\pZ\pC<>"]+$`)

func (l *link) UnmarshalText(text []byte) error {
	const longest = 512 // in a link button
	parsed, err := url.Parse(string(text))
	if err != nil || !linkPattern.Match(text) || parsed.Hostname() == "" || parsed.User != nil || len(parsed.String()) > longest {
		return errors.New("not a link")
	}
	*l = link(parsed.String())
	return nil
}

// database is the value of DATABASE_URL, which the store parses.
type database string

// lostBackslashes matches what is left of "C:\data\parlor.db" once its escapes are read, which would name a new file.
var lostBackslashes = regexp.MustCompile(`^[A-Za-z]:[^\\/]`)

func (d *database) UnmarshalText(text []byte) error {
	if lostBackslashes.Match(text) {
		return errors.New("not a whole path")
	}
	*d = database(text)
	return nil
}

type publicKey []byte

func (k *publicKey) UnmarshalText(text []byte) error {
	key, err := hex.DecodeString(string(text))
	if err != nil || len(key) != ed25519.PublicKeySize {
		return errors.New("not a public key")
	}
	*k = key
	return nil
}

// address is somewhere to listen.
type address string

func (a *address) UnmarshalText(text []byte) error {
	_, service, err := net.SplitHostPort(string(text))
	if err == nil {
		*a = address(text)
		_, err = net.LookupPort("tcp", service)
	}
	return err
}

type port uint16

func (p *port) UnmarshalText(text []byte) error {
	number, err := strconv.ParseUint(string(text), 10, 16)
	if err != nil || number == 0 {
		return errors.New("not a port")
	}
	*p = port(number)
	return nil
}
