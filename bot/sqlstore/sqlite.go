package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

// sqlite reads through a pool and writes through one connection, as SQLite has one writer at a time.
type sqlite struct {
	*sql.DB
	writer *sql.DB
}

// connect opens a file by URI, so that any character may be in its name. Writers wait 5 s for another process's lock.
func connect(path, parameters string, connections int) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	name := url.URL{Path: filepath.ToSlash(path)}
	db, err := sql.Open("sqlite", "file:"+name.EscapedPath()+"?_busy_timeout=5000&"+parameters)
	if err == nil {
		db.SetMaxOpenConns(connections)
		db.SetMaxIdleConns(connections)
	}
	return db, err
}

func openSQLite(ctx context.Context, path string) (engine, error) {
	if err := inspect(ctx, path); err != nil {
		return nil, err
	}
	writer, err := connect(path, "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_txlock=immediate&_pragma=secure_delete(on)", 1)
	if err != nil {
		return nil, err
	}
	if err := migrate(ctx, goose.DialectSQLite3, writer); err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	readers, err := connect(path, "_query_only=on", 4)
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	return &sqlite{readers, writer}, nil
}

func (s *sqlite) transact(ctx context.Context, write writeFunc) error {
	return transact(ctx, s.writer, write)
}

func transact(ctx context.Context, db *sql.DB, write writeFunc) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	if err := write(ctx, tx); err != nil {
		return err
	}
	return tx.Commit()
}

func (s *sqlite) Close() error { return errors.Join(s.DB.Close(), s.writer.Close()) }
