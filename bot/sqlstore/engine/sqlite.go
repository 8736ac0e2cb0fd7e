package engine

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"

	"github.com/pressly/goose/v3"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"parlor/internal/play"
)

// sqlite reads through a pool and writes through one connection, as SQLite has one writer at a time.
type sqlite struct {
	*prepared
	*committer
	scrubber                     *scrubber
	probe                        *probe
	readers, writer, choreWriter *sql.DB
}

const (
	// careful is for every connection that writes. On macOS only fullfsync reaches the disk; other systems ignore it.
	careful = "_txlock=immediate&_pragma=secure_delete(on)&_pragma=fullfsync(on)&_pragma=checkpoint_fullfsync(on)"
	writing = "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&" + careful
)

// connect opens a file by URI, so that any character may be in its name.
// Unless the parameters say otherwise, it waits 5 s for another process's lock.
func connect(path, parameters string, connections int) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	name := url.URL{Path: filepath.ToSlash(path)}
	db, err := sql.Open("sqlite", "file:"+name.EscapedPath()+"?"+parameters+"&_busy_timeout=5000")
	if err == nil {
		db.SetMaxOpenConns(connections)
		db.SetMaxIdleConns(connections)
	}
	return db, err
}

func openSQLite(ctx context.Context, path string, migrations Migrations) (DB, error) {
	if err := (Location{SQLite, path, path}).Inspect(ctx, migrations); err != nil {
		return nil, err
	}
	_, _ = driver.Fdatasync(true) // as durable as fsync, and quicker; systems that lack it keep fsync
	writer, err := connect(path, writing, 1)
	if err != nil {
		return nil, err
	}
	if err := migrations.apply(ctx, goose.DialectSQLite3, writer); err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	// Each commit empties every reader's cache, so more readers are slower, and larger caches no faster.
	readers, err := connect(path, "_query_only=on&_pragma=cache_size(-256)", 2)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	choreWriter, err := connect(path, choreSettings, 1)
	if err != nil {
		return nil, errors.Join(err, readers.Close(), writer.Close())
	}
	conn, err := writer.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, choreWriter.Close(), readers.Close(), writer.Close())
	}
	s := sqlite{prepared: &prepared{on: readers}, committer: newCommitter(conn), readers: readers, writer: writer, choreWriter: choreWriter}
	chores := chores{choreWriter, s.committer}
	s.scrubber, s.probe = newScrubber(s.prepared, chores), &probe{path: path, chores: chores}
	return s, nil
}

func (s sqlite) Transact(ctx context.Context, write Write) error {
	err := s.committer.Transact(ctx, write)
	if failure, is := errors.AsType[*driver.Error](err); is && failure.Code() == codes.SQLITE_CONSTRAINT_UNIQUE {
		return play.ErrConflict
	}
	return err
}

// Close leaves the writer for last, since the last connection folds the WAL into the file.
func (s sqlite) Close() error {
	s.scrubber.close()
	return errors.Join(s.prepared.close(), s.readers.Close(), s.choreWriter.Close(), s.committer.close(), s.writer.Close())
}

func (s sqlite) Send(ctx context.Context, write Write) error { return s.Transact(ctx, write) }
func (s sqlite) SendUnlessLocked(ctx context.Context, write Write) error {
	return s.Transact(ctx, write)
}
func (sqlite) SkipLocked() string { return "" } // it locks no rows

func (s sqlite) Erase(ctx context.Context, write Write) error {
	err := s.Transact(ctx, write)
	if err == nil {
		s.scrubber.forgot.Store(true)
		s.scrubber.request()
	}
	return err
}
