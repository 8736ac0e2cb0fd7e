package bot

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"reflect"
	"regexp"
	"strings"

	"github.com/caarlos0/env/v11"
	"github.com/joho/godotenv"
)

// settings are explained in .env.example. A "want" tag is the remedy for a value that cannot be read.
type settings struct {
	Token    token      `env:"DISCORD_TOKEN" want:"the token alone, as copied from the Bot page of the developer portal"`
	GuildID  uint64     `env:"DISCORD_GUILD_ID" want:"a server's ID, which is all digits"`
	Database string     `env:"DATABASE_URL"`
	APIURL   origin     `env:"DISCORD_API_URL" want:"an origin with no path, such as http://127.0.0.1:3000"`
	LogLevel slog.Level `env:"LOG_LEVEL" want:"debug, info, warn or error"`
}

// loadSettings reads the environment, and then a .env file for what that leaves empty.
func loadSettings(environment []string, dotEnv string) (settings, error) {
	saved, err := readDotEnv(dotEnv)
	if err != nil {
		return settings{}, err
	}
	values := map[string]string{}
	set := func(name, value string) {
		// Docker's --env-file keeps quotes, and word processors curl them.
		if value = strings.TrimSpace(strings.Trim(strings.TrimSpace(value), `"'“”‘’`)); value != "" {
			values[name] = value
		}
	}
	for name, value := range saved {
		set(strings.ToUpper(name), value)
	}
	for name, value := range env.ToMap(environment) {
		set(name, value)
	}
	s, err := env.ParseAsWithOptions[settings](env.Options{Environment: values})
	// The library's message names the Go field and repeats the value, which may be a secret.
	if bad, is := errors.AsType[env.ParseError](err); is {
		field, _ := reflect.TypeFor[settings]().FieldByName(bad.Name)
		return settings{}, fmt.Errorf("%s must be %s", field.Tag.Get("env"), field.Tag.Get("want"))
	}
	return s, err
}

func readDotEnv(path string) (map[string]string, error) {
	text, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	values, err := godotenv.Unmarshal(text + "\n")
	if err != nil { // its message quotes the file, token and all
		return nil, fmt.Errorf("%s, line %d: write each setting as NAME=value, and close any quote", path, firstBadLine(text))
	}
	return values, nil
}

func firstBadLine(text string) (number int) {
	for line := range strings.Lines(text) {
		number++
		if _, err := godotenv.Unmarshal(line + "\n"); err != nil {
			break
		}
	}
	return number
}

// token is a bot's token, without the "Bot " that people copy from examples.
type token string

var tokenPattern = regexp.MustCompile(`^(?i:bot\s+)?([!-~]+)$`)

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
