package bot

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

func load(t *testing.T, file string, environment ...string) (settings, error) {
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	values, err := readVariables(environment, path)
	if err != nil {
		return settings{}, err
	}
	s, wrong := parseSettings(values)
	return s, wrong.err()
}

func TestDotEnvAsPeopleSaveIt(t *testing.T) {
	for name, file := range map[string]string{
		"clean":          "DISCORD_TOKEN=a.b\n",
		"CRLF":           "# mine\r\nDISCORD_TOKEN=a.b\r\n\r\n",
		"CR":             "# mine\rDISCORD_TOKEN=a.b\r",
		"no-break space": "DISCORD_TOKEN\u00a0=\u00a0Bot\u00a0a.b",
		"BOM":            "\ufeffDISCORD_TOKEN=a.b",
		"UTF-16":         "\xff\xfe" + strings.Join(strings.Split("DISCORD_TOKEN=a.b\r\n", ""), "\x00") + "\x00",
		"spaces":         "  DISCORD_TOKEN = a.b  \n",
		"quotes":         "DISCORD_TOKEN=\" a.b \"\n",
		"comment":        "DISCORD_TOKEN=a.b # mine\n",
		"Bot prefix":     "DISCORD_TOKEN=Bot a.b\n",
		"lower case":     "export discord_token='bot  a.b' # pasted\n",
	} {
		if s, err := load(t, file); err != nil || s.Token != "a.b" {
			t.Errorf("%s: token %q, %v", name, s.Token, err)
		}
	}
}

func TestEnvironmentComesFirstUnlessEmpty(t *testing.T) {
	s, err := load(t, "DISCORD_TOKEN=file\nDATABASE_URL=file.db\n", "DISCORD_TOKEN=environment", "DATABASE_URL=")
	if err != nil || s.Token != "environment" || s.Database != "file.db" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestBadSettingsNameTheCauseAndNoSecret(t *testing.T) {
	for file, want := range map[string]string{
		"DISCORD_TOKEN=my secret":                   "DISCORD_TOKEN must be",
		"DISCORD_GUILD_ID=secret":                   "DISCORD_GUILD_ID must be",
		"DISCORD_API_URL=secret:3000":               "DISCORD_API_URL must be",
		"DISCORD_PUBLIC_KEY=abcd":                   "DISCORD_PUBLIC_KEY must be",
		"HTTP_ADDR=8080":                            "HTTP_ADDR must be",
		"METRICS_ADDR=:99999":                       "METRICS_ADDR must be",
		"PORT=0":                                    "PORT must be",
		"PORT=:secret":                              "PORT must be",
		"PRIVACY_URL=example.org/secret":            "PRIVACY_URL must be",
		"PRIVACY_URL=javascript:secret":             "PRIVACY_URL must be",
		"SUPPORT_URL=https://me:secret@example.org": "SUPPORT_URL must be",
		"SUPPORT_URL=https://example.org/a secret":  "SUPPORT_URL must be",
		"SUPPORT_URL=https:///secret":               "SUPPORT_URL must be",
		`DATABASE_URL="C:\secret\parlor.db"`:        "single",
		"DISCORD_TOKEN_FILE=a.secret.token":         "DISCORD_TOKEN_FILE must be",
		"DATABASE_URL_FILE=.":                       "DATABASE_URL_FILE must be",
		"DATABASE_URL_FILE=" + os.DevNull:           "empty file",
		"DATABASE_URL_FILE=a\nDATABASE_URL=secret":  "both set",
		"DISCORD_TOKEN_FILE=../go.mod":              "DISCORD_TOKEN_FILE names",
		"DATABASE_URL= # secret":                    "comment or quotes",
		"DISCORD_TOKEN=“secret”":                    "comment or quotes",
		"DATABASE_URL=$HOME/secret.db":              "single quotes",
		"set DATABASE_URL=secret.db":                "NAME=value",
		"RATE_LIMIT=-1":                             "RATE_LIMIT must be",
		"SHARD_COUNT=0":                             "SHARD_COUNT must be",
		"SHARD_ID=2\nSHARD_COUNT=2":                 "SHARD_ID must be",
		"LOG_LEVEL=secret":                          "LOG_LEVEL must be",
		"# first\nDISCORD_TOKEN=\"secret":           "NAME=value",
		"LOG_LEVEL=info\n\nsecret":                  "NAME=value",
		"what is this?\nDISCORD_TOKEN=secret\n":     "NAME=value",
	} {
		if _, err := load(t, file); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestExampleFileLoads(t *testing.T) {
	example, err := os.ReadFile("../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := load(t, regexp.MustCompile(`(?m)^#([A-Z])`).ReplaceAllString(string(example), "$1")); err != nil {
		t.Error(err)
	}
	for field := range reflect.TypeFor[settings]().Fields() {
		if name := field.Tag.Get("env"); !strings.Contains(string(example), name+"=") {
			t.Errorf("%s is not explained", name)
		}
	}
}

func TestDatabasePathIsNeverMisread(t *testing.T) {
	for value, want := range map[string]database{
		`a#b.db # mine`: "a#b.db", `'$A.db'`: "$A.db", "a\nB=b\nDATABASE_URL=${B}.db": "b.db",
		`'C:\new\parlor.db'`: `C:\new\parlor.db`, `C:\new\parlor.db`: `C:\new\parlor.db`, `"my games.db" # mine`: "my games.db",
		`host=db password='a b'`: `host=db password='a b'`, `"games #2.db"`: "games #2.db",
	} {
		if s, err := load(t, "DATABASE_URL="+value); err != nil || s.Database != want {
			t.Errorf("%s: got %q, %v", value, s.Database, err)
		}
	}
}

func TestCommentsAndQuotesThatReachAValueAreRefused(t *testing.T) {
	for field := range reflect.TypeFor[settings]().Fields() {
		name := field.Tag.Get("env")
		for _, value := range []string{`"secret"`, "'secret'", "“secret”", " # secret", "1\t#secret"} {
			if name == "DATABASE_URL" && value[0] == '1' {
				continue // the store judges it
			}
			if _, err := load(t, "", name+"="+value); err == nil || !strings.HasPrefix(err.Error(), name+" has a comment or quotes") ||
				strings.Contains(err.Error(), "secret") {
				t.Errorf("%s=%s: got %v", name, value, err)
			}
		}
	}
}

func TestSecretsComeFromFiles(t *testing.T) {
	for _, content := range []string{"a.b", "a.b\n", "\ufeffa.b\r\n\r\n"} {
		path := filepath.Join(t.TempDir(), "secret")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		s, err := load(t, "DISCORD_TOKEN=\n", "DISCORD_TOKEN_FILE="+path, "DATABASE_URL_FILE="+path)
		if err != nil || s.Token != "a.b" || s.Database != "a.b" {
			t.Errorf("%q: got %+v, %v", content, s, err)
		}
	}
}

func TestPortIsTheDefaultAddress(t *testing.T) {
	for file, want := range map[string]address{"": ":8080", "PORT=81": ":81", "PORT=81\nHTTP_ADDR=:82": ":82", "PORT=x\nHTTP_ADDR=:82": ":82"} {
		if s, err := load(t, file); err != nil || s.HTTPAddr != want {
			t.Errorf("%q: got %q, %v", file, s.HTTPAddr, err)
		}
	}
}

func TestMissingTokenSaysWhereDotEnvIsMissing(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	if text := missingToken(dotEnv).Error(); !strings.Contains(text, "no .env in "+folder) || !strings.Contains(text, ".env.txt") {
		t.Errorf("without the file: %s", text)
	}
	if err := os.WriteFile(dotEnv, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if text := missingToken(dotEnv).Error(); strings.Contains(text, "no .env") {
		t.Errorf("with the file: %s", text)
	}
}
