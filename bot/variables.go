package bot

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/caarlos0/env/v11"
	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	dotEnv     = ".env"
	fileSuffix = "_FILE"

	folderWarning = dotEnv + " is a folder, so no settings come from it; Docker makes one when it mounts a file that is missing: " +
		"remove it, and copy .env.example to .env"
)

// variables are the settings as text, by name. None is empty.
type variables map[string]string

// readVariables reads the environment, and then a .env file for what that leaves empty.
func readVariables(environment []string, path string) (variables, error) {
	saved, err := readDotEnv(path)
	if err != nil {
		return nil, err
	}
	values := variables{}
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(saved))) { // so that capitals win
		values.set(strings.ToUpper(name), saved[name])
	}
	for name, value := range env.ToMap(environment) {
		values.set(name, value)
	}
	return values, nil
}

func readDotEnv(path string) (map[string]string, error) {
	text, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) || isFolder(path) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("let Parlor's user read the settings: %w", err)
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text) // to the library, a lone CR does not end a comment
	saved, err := godotenv.Unmarshal(text)
	// The library takes "set NAME" for a name, and its own message quotes the file, token and all.
	if err != nil || slices.ContainsFunc(slices.Collect(maps.Keys(saved)), func(name string) bool { return len(strings.Fields(name)) != 1 }) {
		return nil, fmt.Errorf("%s cannot be read: write each setting as NAME=value, close any quote, and start any other line with #", path)
	}
	if losesPartOfDatabase(text, saved) {
		return nil, fmt.Errorf("DATABASE_URL has a $NAME that %s does not set: write the value out, in single quotes", path)
	}
	return saved, nil
}

var reference = regexp.MustCompile(`\$\{?([A-Z0-9_]+)`)

// losesPartOfDatabase reports whether DATABASE_URL depends on a variable from outside the file. godotenv reads one as
// empty, so that $HOME/parlor.db would name another database.
func losesPartOfDatabase(text string, saved map[string]string) bool {
	var outside string
	for _, name := range reference.FindAllStringSubmatch(text, -1) {
		outside += name[1] + "=?\n"
	}
	probed, _ := godotenv.Unmarshal(outside + text) // it was read once already
	for name, value := range saved {
		if strings.EqualFold(name, "DATABASE_URL") && probed[name] != value {
			return true
		}
	}
	return false
}

// missingToken says where the token goes, and whether that file is there at all.
func missingToken(path string) error {
	const remedy = "put your bot's token in .env (see .env.example) or name its file in DISCORD_TOKEN_FILE, or try `parlor play`, which needs none"
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return errors.New("DISCORD_TOKEN is not set: " + remedy)
	}
	folder, _ := filepath.Abs(filepath.Dir(path))
	return fmt.Errorf("DISCORD_TOKEN is not set, and there is no .env in %s (Windows may have saved it as .env.txt; if so, rename it): %s", folder, remedy)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (v variables) set(name, value string) {
	value = strings.TrimSpace(value)
	if value != "" {
		v[name] = value
	}
}

// readSecret takes a setting from the file that NAME_FILE names, if any. Its errors leave out the path,
// in case the secret itself was put there.
func (v variables) readSecret(name string) error {
	fileSetting := name + fileSuffix
	if v[fileSetting] == "" {
		return nil
	}
	if v[name] != "" {
		return fmt.Errorf("%s and %s are both set, in the environment or in %s: remove one", name, fileSetting, dotEnv)
	}
	text, err := readText(v[fileSetting])
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	if err != nil {
		return fmt.Errorf("%s must be the path of a file that Parlor may read: %w", fileSetting, err)
	}
	v.set(name, text)
	if v[name] == "" {
		return fmt.Errorf("%s names an empty file: put the value of %s in it", fileSetting, name)
	}
	return nil
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(decoded(file))
	return string(text), err
}

// decoded reads a file as editors save it: UTF-8, or whatever its byte order mark says.
func decoded(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(transform.Nop))
}
