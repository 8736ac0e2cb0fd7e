package upkeep

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"parlor/bot/sqlstore/engine"
	"parlor/bot/sqlstore/migrations"
)

// Backup copies a SQLite database, which may be in use, to a new file. The file appears only when it is complete.
func Backup(ctx context.Context, url, to string) error {
	removeAbandoned(engine.Location{Kind: engine.SQLite, Source: to})
	return createWhole(to, func(partial string) error { return copyInto(ctx, url, partial) })
}

// Stream is Backup to a writer, by way of a temporary file.
func Stream(ctx context.Context, url string, out io.Writer) error {
	p, err := newPartial(os.TempDir())
	if err != nil {
		return fmt.Errorf("set TMPDIR to a folder with room for the copy: %w", err)
	}
	defer p.remove()
	if err := copyInto(ctx, url, p.path); err != nil {
		return err
	}
	file, err := os.Open(p.path)
	if err != nil {
		return err
	}
	defer file.Close()
	p.remove() // where an open file can be removed, a broken pipe then leaves no copy behind
	copied := make(chan error, 1)
	go func() {
		_, err := io.Copy(out, file)
		copied <- err
	}()
	select {
	case err := <-copied:
		return err
	case <-ctx.Done(): // a write to a full pipe cannot be interrupted
		return context.Cause(ctx)
	}
}

func copyInto(ctx context.Context, url, empty string) error {
	from, err := engine.Locate(url)
	if err != nil {
		return err
	}
	if from.Kind == engine.PostgreSQL {
		return errors.New("it is PostgreSQL, which pg_dump backs up")
	}
	removeAbandoned(from)
	if _, err := os.Stat(from.Source); err != nil {
		return err
	}
	if err := from.Inspect(ctx, migrations.All()); err != nil {
		return err
	}
	db, err := from.ConnectToRead()
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, `PRAGMA query_only = off; VACUUM INTO $1`, empty) // query_only forbids even the copy
	return err
}
