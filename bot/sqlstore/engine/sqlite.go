package engine

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"net/url"
	"path/filepath"
	"sync"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"parlor/internal/play"
)

// sqlite reads through a pool and writes through one connection, as SQLite has one writer at a time.
type sqlite struct {
	*prepared
	committer                          *committer
	erased                             chan struct{}
	stopScrubbing                      func()
	probe                              *probe
	readers, writer, maintenanceWriter *sql.DB
}

const (
	// careful is for every connection that writes. On macOS only fullfsync reaches the disk; other systems ignore it.
	careful = "_txlock=immediate&_pragma=secure_delete(on)&_pragma=fullfsync(on)&_pragma=checkpoint_fullfsync(on)"
	durable = "_synchronous=FULL&_foreign_keys=on&" + careful
	writing = "_journal_mode=WAL&" + durable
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
	at := Location{SQLite, path, path}
	if err := at.Inspect(ctx, migrations); err != nil {
		return nil, err
	}
	if err := at.makePrivate(); err != nil {
		return nil, err
	}
	_, _ = driver.Fdatasync(true) // as durable as fsync, and quicker; systems that lack it keep fsync
	writer, err := connect(path, writing, 1)
	if err != nil {
		return nil, err
	}
	if err := migrations.UpTo(ctx, SQLite, writer, Latest); err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	// Each commit empties every reader's cache, so more readers are slower, and larger caches no faster.
	readers, err := connect(path, "_query_only=on&_pragma=cache_size(-256)", 2)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	maintenanceWriter, err := connect(path, maintenanceSettings, 1)
	if err != nil {
		return nil, errors.Join(err, readers.Close(), writer.Close())
	}
	conn, err := writer.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, maintenanceWriter.Close(), readers.Close(), writer.Close())
	}
	s := sqlite{prepared: &prepared{on: readers}, committer: newCommitter(conn), readers: readers, writer: writer, maintenanceWriter: maintenanceWriter}
	maintenance := maintenance{maintenanceWriter, &s.committer.turn}
	// A migration or a crash may have left a large WAL, whose room the VACUUM needs. If this fails, scrub tries again and reports it.
	_ = emptyWAL(ctx, maintenanceWriter)
	if err := maintenance.vacuum(ctx); err != nil {
		slog.Warn("cannot vacuum the database, so traces of deleted data may stay until the next start; "+
			"a vacuum needs the file's size free beside it, and as much again in the temporary folder", "error", err)
	}
	s.probe, s.erased = &probe{path: path, maintenance: maintenance}, make(chan struct{}, 1)
	scrubbing, stop := context.WithCancel(context.Background())
	var scrubber sync.WaitGroup
	scrubber.Go(func() { maintenance.scrub(scrubbing, s.erased) })
	s.stopScrubbing = func() { stop(); scrubber.Wait() }
	return s, nil
}

func (s sqlite) Transact(ctx context.Context, write Write) error {
	err := s.committer.transact(ctx, write)
	if failure, ok := errors.AsType[*driver.Error](err); ok && failure.Code() == codes.SQLITE_CONSTRAINT_UNIQUE {
		return play.ErrConflict
	}
	return err
}

func (s sqlite) Send(ctx context.Context, write Write) error { return s.Transact(ctx, write) }
func (s sqlite) SendUnlessLocked(ctx context.Context, write Write) error {
	return s.Transact(ctx, write)
}
func (sqlite) SkipLocked() string { return "" } // it locks no rows

func (s sqlite) Erase(ctx context.Context, write Write) error {
	err := s.Transact(ctx, func(ctx context.Context, tx Querier) error {
		if err := write(ctx, tx); err != nil {
			return err
		}
		return countErasures(ctx, tx, 1)
	})
	select {
	case s.erased <- struct{}{}:
	default:
	}
	return err
}

func (s sqlite) Ping(ctx context.Context) error {
	if _, err := QueryAll(ctx, s, ScanValue[string], `SELECT id FROM receipts LIMIT 1`); err != nil {
		return err
	}
	return s.probe.check(ctx)
}

// Close leaves the writer for last, since the last connection folds the WAL into the file.
func (s sqlite) Close() error {
	s.stopScrubbing()
	return errors.Join(s.close(), s.readers.Close(), s.maintenanceWriter.Close(), s.committer.close(), s.writer.Close())
}
