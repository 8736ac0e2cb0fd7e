package engine

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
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
	Name   string // safe to show, because it has no password
}

var (
	postgresURL      = regexp.MustCompile(`(?i)^postgres(ql)?://`)
	postgresKeywords = regexp.MustCompile(`^(host|port|dbname|user|password|passfile|service(file)?|options|ssl[a-z]+|[a-z]+(_[a-z]+)+)\s*=`)
	quoted           = regexp.MustCompile(`'(\\.|[^'\\])*'`)
	comment          = regexp.MustCompile(`\s#`)
	credentials      = regexp.MustCompile(`(?s)(://).*@|password\s*=.*`)
)

var (
	errForms = errors.New("give the path of a SQLite file, such as /data/parlor.db, whose folder exists and whose name has only " +
		"letters, digits, inner spaces and . _ - + @ ( ); or PostgreSQL as postgres://user:password@host:5432/name or " +
		"host=… dbname=…; with no quotes or comment")
	errPostgresForms = errors.New("the PostgreSQL settings cannot be read; write postgres://user:password@host:5432/name with the " +
		"password percent-encoded, or host=… dbname=… password='…' with spaces between, and no comment after")
)

// Locate reads a DATABASE_URL. It makes and opens nothing.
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
		newName := regexp.MustCompile(`^[\pL\pM\pN._+@()-]+( +[\pL\pM\pN._+@()-]+)*$`) // too slow to compile at every start
		folder, name := filepath.Split(url)
		if info, err := os.Stat(cmp.Or(folder, ".")); err != nil || !info.IsDir() || !newName.MatchString(name) || isHost(url) {
			return Location{}, errForms
		}
	case !info.Mode().IsRegular():
		return Location{}, errors.New("the path names a folder or a device, not a file (Docker makes a folder when it mounts a file that is missing); " +
			"name a file inside a folder, such as /data/parlor.db")
	}
	path, err := filepath.Abs(url)
	return Location{SQLite, path, path}, err
}

func isHost(name string) bool {
	return strings.EqualFold(name, "localhost") || net.ParseIP(name) != nil
}

func locatePostgres(source string) (Location, error) {
	if comment.MatchString(quoted.ReplaceAllString(source, "")) {
		return Location{}, errPostgresForms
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
		return Location{}, errPostgresForms
	}
	return Location{PostgreSQL, source, fmt.Sprintf("%s on %s:%d", config.Database, config.Host, config.Port)}, nil
}

// Explain adds the likely remedy to a failure that does not bring its own.
func (l Location) Explain(err error) error {
	for _, explained := range []error{nil, ErrDamaged, ErrNewer, ErrInUse, errHeld, errForeignWAL} {
		if errors.Is(err, explained) {
			return err
		}
	}
	remedy := "name a file in a folder that Parlor may write to, on a local disk with room (an upgrade needs twice the file's size free)"
	if l.Kind == PostgreSQL {
		remedy = "check that PostgreSQL is running, and that the URL's user may write to it"
	}
	return fmt.Errorf("cannot use the database; %s: %w", remedy, err)
}

// Missing reports whether this is a SQLite file that is yet to be made.
func (l Location) Missing() bool {
	if l.Kind != SQLite {
		return false
	}
	_, err := os.Stat(l.Source)
	return errors.Is(err, os.ErrNotExist)
}

// Connect is for one long job of writing. It migrates nothing, and leaves a new file out of WAL mode, as checkWAL expects of a copy.
func (l Location) Connect(ctx context.Context) (*sql.DB, error) {
	if l.Kind == PostgreSQL {
		return l.dial(ctx, nil)
	}
	if err := l.makePrivate(); err != nil {
		return nil, err
	}
	return connect(l.Source, durable, 1)
}

// readOnlySettings give up quickly on a claimed file. Otherwise a bot would wait for a transfer to end, and then use the old
// database.
const readOnlySettings = "_query_only=on&_busy_timeout=1000"

// ConnectToRead leaves a SQLite file, and the files beside it, as they are.
func (l Location) ConnectToRead() (*sql.DB, error) {
	if l.hasWAL() {
		if err := l.checkWAL(); err != nil {
			return nil, err
		}
		return connect(l.Source, "mode=ro&"+readOnlySettings, 1)
	}
	if CheckAccess(l.Source) != nil {
		return connect(l.Source, "mode=ro&immutable=1", 1)
	}
	// Any reader makes a -wal and a -shm, but only one that could write takes them away again.
	return connect(l.Source, "mode=rw&"+readOnlySettings, 1)
}

// dial connects to PostgreSQL for one long job. It prepares no statement, so that PgBouncer may stand between.
func (l Location) dial(ctx context.Context, tracer pgx.QueryTracer) (*sql.DB, error) {
	config, err := pgx.ParseConfig(l.Source)
	if err != nil {
		return nil, err
	}
	config.DefaultQueryExecMode, config.Tracer = pgx.QueryExecModeExec, tracer
	db := stdlib.OpenDB(*config)
	reaching, cancel := context.WithTimeout(ctx, 8*time.Second)
	defer cancel()
	if err := db.PingContext(reaching); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}
