package bot

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"reflect"
	"regexp"
	"strings"

	"github.com/caarlos0/env/v11"
	"github.com/joho/godotenv"
)

// settings are explained in .env.example. A "want" tag is the remedy for a value that cannot be read.
type settings struct {
	Token       token      `env:"DISCORD_TOKEN" want:"the token alone, as copied from the Bot page of the developer portal"`
	GuildID     uint64     `env:"DISCORD_GUILD_ID" want:"a server's ID, which is all digits"`
	Database    string     `env:"DATABASE_URL"`
	APIURL      origin     `env:"DISCORD_API_URL" want:"an origin with no path, such as http://127.0.0.1:3000"`
	PublicKey   publicKey  `env:"DISCORD_PUBLIC_KEY" want:"the 64 hexadecimal digits under General Information in the developer portal"`
	HTTPAddr    address    `env:"HTTP_ADDR" envDefault:":8080" want:"a host and port, such as :8080"`
	MetricsAddr address    `env:"METRICS_ADDR" want:"a host and port, such as 127.0.0.1:9090"`
	ShardID     uint16     `env:"SHARD_ID" want:"a whole number from 0 to one less than SHARD_COUNT"`
	ShardCount  uint16     `env:"SHARD_COUNT" envDefault:"1" want:"a whole number, 1 or more"`
	RateLimit   uint32     `env:"RATE_LIMIT" envDefault:"12" want:"a whole number of starts a minute, or 0 for no limit"`
	LogLevel    slog.Level `env:"LOG_LEVEL" want:"debug, info, warn or error"`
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
		if !strings.HasPrefix(value, "#") { // godotenv reads the comment after an empty value as the value
			set(strings.ToUpper(name), value)
		}
	}
	for name, value := range env.ToMap(environment) {
		set(name, value)
	}
	s, err := env.ParseAsWithOptions[settings](env.Options{Environment: values})
	if bad, is := errors.AsType[env.ParseError](err); is {
		return settings{}, badSetting(bad.Name)
	}
	switch {
	case err == nil && s.ShardCount == 0:
		err = badSetting("ShardCount")
	case err == nil && s.ShardID >= s.ShardCount:
		err = badSetting("ShardID")
	}
	return s, err
}

// badSetting replaces the library's message, which names the Go field and repeats a value that may be secret.
func badSetting(name string) error {
	field, _ := reflect.TypeFor[settings]().FieldByName(name)
	return fmt.Errorf("%s must be %s", field.Tag.Get("env"), field.Tag.Get("want"))
}

// windowsPath matches what "Copy as path" pastes. In double quotes, godotenv would drop its backslashes.
var windowsPath = regexp.MustCompile(`(=[ \t]*)"([^"'\n]*\\[^"'\n]*)"`)

func readDotEnv(path string) (map[string]string, error) {
	text, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(text)
	values, err := godotenv.Unmarshal(windowsPath.ReplaceAllString(text, "$1'$2'") + "\n")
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
