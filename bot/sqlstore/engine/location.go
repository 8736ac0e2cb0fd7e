package engine

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Kind is a kind of database, by its usual name.
type Kind string

// The kinds that Parlor runs on.
const (
	SQLite     Kind = "SQLite"
	PostgreSQL Kind = "PostgreSQL"
)

// Location is what a DATABASE_URL leads to. Its errors never quote the value, which may hold a password.
type Location struct {
	Kind   Kind
	Source string // a file's path, or a connection string
	Name   string // fit to show
}

var (
	postgresURL      = regexp.MustCompile(`(?i)^postgres(ql)?://`)
	postgresKeywords = regexp.MustCompile(`^(host|port|dbname|user|password|passfile|service(file)?|options|ssl[a-z]+|[a-z]+(_[a-z]+)+)\s*=`)
	quoted           = regexp.MustCompile(`'(\\.|[^'\\])*'`)
	comment          = regexp.MustCompile(`\s#`)
	credentials      = regexp.MustCompile(`(?s)(://).*@|password\s*=.*`)
)

const forms = "give the plain path of a SQLite file, such as parlor.db, or a URL that starts with postgres://"

var errComment = errors.New("the value has a # comment, which Docker and systemd pass on as part of it; put the comment on a line of its own")

func Locate(url string) (Location, error) {
	info, missing := os.Stat(url)
	trimmed := strings.TrimSpace(url)
	switch {
	case postgresURL.MatchString(trimmed):
		scheme := postgresURL.FindString(trimmed)
		return locatePostgres(strings.ToLower(scheme) + trimmed[len(scheme):])
	case postgresKeywords.MatchString(trimmed) && missing == nil:
		return Location{}, errors.New("the value names PostgreSQL, but an earlier Parlor took it for a file name and kept its data in that file, " +
			"in the working folder; rename the file (and its -wal, if any) to parlor.db, then use that or move it with parlor transfer")
	case postgresKeywords.MatchString(trimmed):
		return locatePostgres(trimmed)
	case missing != nil:
		// Only a new name can be a mistake. However odd it looks, a file that is there holds somebody's games.
		if err := checkNewName(url); err != nil {
			return Location{}, err
		}
	case !info.Mode().IsRegular():
		return Location{}, errors.New("the path names a folder or a device, not a file (Docker makes a folder when it mounts a file that is missing); " +
			"name a file inside a folder, such as /data/parlor.db")
	}
	path, err := filepath.Abs(url)
	return Location{SQLite, path, path}, err
}

func locatePostgres(source string) (Location, error) {
	if comment.MatchString(quoted.ReplaceAllString(source, "")) {
		return Location{}, errComment
	}
	config, err := pgx.ParseConfig(source)
	if err != nil {
		// The parser's complaint may quote any part of the value, so it is only passed on for one without the password.
		if _, err := pgx.ParseConfig(credentials.ReplaceAllString(source, "$1")); err != nil {
			return Location{}, fmt.Errorf("correct the PostgreSQL settings: %w", err)
		}
	}
	// A password that was cut short in the wrong place spills into the host or the database's name.
	if err != nil || strings.ContainsAny(config.Host, "@;=") && !filepath.IsAbs(config.Host) ||
		strings.Contains(config.Database, "@") && strings.Contains(config.Database, "/") {
		return Location{}, errors.New("the PostgreSQL settings cannot be read; write postgres://user:password@host:5432/name with the password " +
			"percent-encoded, or host=… dbname=… password='…' with spaces between")
	}
	return Location{PostgreSQL, source, fmt.Sprintf("%s on %s:%d", config.Database, config.Host, config.Port)}, nil
}

// checkNewName refuses to make a file of what was meant as something else.
func checkNewName(path string) error {
	folder, name := filepath.Split(path)
	info, err := os.Stat(filepath.Clean(folder))
	placed := err == nil && info.IsDir()
	if !placed {
		name = path
	}
	for _, mistake := range []struct {
		pattern string
		err     error
	}{
		{"^\\s*[\"'`“‘]|[\"'`”’]\\s*$", errors.New("the value is in quotes, which Docker and Kubernetes pass on as part of it; remove them")},
		{`^#|\s#(\D|$)|\.\w+\s*#`, errComment},
		{`^\s|\s$|\pC`, errors.New("the value has a space at one end, or an invisible character such as a Windows line ending; remove it")},
		{`(?i)(^|:):memory:?|mode=memory`, errors.New("a database in memory would lose every game at a restart; " + forms)},
		{`^~`, errors.New("only a shell knows what ~ stands for; write the path in full")},
		{`\$[\pL_{(]|%[A-Za-z_]\w+%|\{\{|^<.*>$`, errors.New("the value has a variable or placeholder that nothing filled in; write it out in full")},
		{`(?i)^(file|sqlite3?):`, errors.New("a SQLite file is named by its plain path; remove file: or sqlite:// from the front, and any ?options")},
		{`(?i)^jdbc:`, errors.New("the value is a JDBC address; " + forms)},
		{`://`, errors.New("the URL is for a kind of database that Parlor does not support; " + forms)},
		{`^[\w ]+=`, errors.New("the value is a list of settings, but not PostgreSQL's host=… dbname=… in lower case; write that, or " + forms)},
		{`\?(\w+=|\w*$)|\.\w+[?;]`, errors.New("a SQLite file takes no options, as Parlor sets its own; remove all that follows the file's name")},
		{`^\pL[\w.+-]+:|@.*[:/]|^(?i:postgres(ql)?|localhost|\d+(\.\d+){3})([:/]|$)`, errors.New("the value looks like a server's address without postgres:// in front; " + forms)},
	} {
		if regexp.MustCompile(mistake.pattern).MatchString(name) {
			return mistake.err
		}
	}
	switch {
	case path == "":
		return errors.New("the value is empty; " + forms)
	case !placed:
		return errors.New("the file's folder does not exist, or Parlor may not enter it; create or mount the folder, or correct the path")
	}
	return nil
}

// Explain adds the likely remedy to a failure that does not bring its own.
func (l Location) Explain(err error) error {
	if err == nil || errors.Is(err, ErrDamaged) || errors.Is(err, ErrNewer) {
		return err
	}
	remedy := "name a file in a folder that Parlor may write to, on a disk with room"
	if l.Kind == PostgreSQL {
		remedy = "check that PostgreSQL is running, and that the URL's user may write to it"
	}
	return fmt.Errorf("cannot use the database; %s: %w", remedy, err)
}
