package bot

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func load(t *testing.T, file string, environment ...string) (settings, error) {
	path := filepath.Join(t.TempDir(), ".env")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return loadSettings(environment, path)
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
		"curly quotes":   "DISCORD_TOKEN=“a.b”\n",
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
		"DISCORD_TOKEN=my secret":               "DISCORD_TOKEN must be",
		"DISCORD_GUILD_ID=secret":               "DISCORD_GUILD_ID must be",
		"DISCORD_API_URL=secret:3000":           "DISCORD_API_URL must be",
		"DISCORD_PUBLIC_KEY=abcd":               "DISCORD_PUBLIC_KEY must be",
		"HTTP_ADDR=8080":                        "HTTP_ADDR must be",
		"RATE_LIMIT=-1":                         "RATE_LIMIT must be",
		"SHARD_COUNT=0":                         "SHARD_COUNT must be",
		"SHARD_ID=2\nSHARD_COUNT=2":             "SHARD_ID must be",
		"LOG_LEVEL=secret":                      "LOG_LEVEL must be",
		"# first\nDISCORD_TOKEN=\"secret":       "line 2",
		"LOG_LEVEL=info\n\nsecret":              "line 3",
		"what is this?\nDISCORD_TOKEN=secret\n": "line 1",
	} {
		if _, err := load(t, file); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestExampleFileLoads(t *testing.T) {
	if _, err := loadSettings(nil, "../.env.example"); err != nil {
		t.Error(err)
	}
}

func TestDatabasePathIsNeverMisread(t *testing.T) {
	for value, want := range map[string]string{
		` # the default`: "", `"C:\new\parlor.db"`: `C:\new\parlor.db`, `C:\new\parlor.db`: `C:\new\parlor.db`, `"my games.db" # mine`: "my games.db",
	} {
		if s, err := load(t, "DATABASE_URL="+value); err != nil || s.Database != want {
			t.Errorf("%s: got %q, %v", value, s.Database, err)
		}
	}
}
