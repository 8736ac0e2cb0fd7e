package upkeep

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"

	"parlor/bot/sqlstore"
	"parlor/bot/sqlstore/engine"
)

var (
	errNoSource = errors.New("there is no Parlor database to copy; check DATABASE_URL and the working folder")
	errSame     = errors.New("it is the source itself; name another database")
	errOccupied = errors.New("it already holds data; name a new file or an empty database")
)

// Transfer copies all that one database holds at one moment into an empty one of either kind, and counts the rows.
// It copies all or nothing, and does not change the source.
func Transfer(ctx context.Context, from, to string) ([]Count, error) {
	origin, err := engine.Locate(from)
	if err != nil {
		return nil, fmt.Errorf("the source: %w", err)
	}
	target, err := engine.Locate(to)
	if err != nil {
		return nil, fmt.Errorf("the target: %w", err)
	}
	if origin.Missing() {
		return nil, fmt.Errorf("the source, %s: %w", origin.Name, errNoSource)
	}
	source, err := origin.Snapshot(ctx, sqlstore.Migrations())
	if err != nil {
		return nil, fmt.Errorf("the source, %s: %w", origin.Name, origin.Explain(err))
	}
	defer source.Close()
	if source.Version == 0 {
		return nil, fmt.Errorf("the source, %s: %w", origin.Name, errNoSource)
	}
	var counts []Count
	if target.Missing() {
		err = createWhole(target.Source, func(partial string) (err error) {
			counts, err = fill(ctx, engine.Location{Kind: engine.SQLite, Source: partial, Name: target.Name}, source)
			return err
		})
	} else if err = checkVacant(ctx, target, origin, source); err == nil {
		counts, err = fill(ctx, target, source)
	}
	if err != nil {
		return nil, fmt.Errorf("the target, %s: %w", target.Name, err)
	}
	return counts, nil
}

// checkVacant comes before any migration, so that a database which is refused stays as it is.
func checkVacant(ctx context.Context, l engine.Location, origin engine.Location, source *engine.Snapshot) error {
	s, err := l.Snapshot(ctx, sqlstore.Migrations())
	if err != nil {
		return l.Explain(err)
	}
	defer s.Close()
	switch {
	case l.Kind == engine.SQLite && origin.Kind == engine.SQLite && sameFile(l.Source, origin.Source),
		l.Kind == engine.PostgreSQL && origin.Kind == engine.PostgreSQL && sameSchema(ctx, s, source):
		return errSame
	case l.Kind == engine.SQLite && slices.ContainsFunc(s.Tables, isForeign):
		return errOccupied
	}
	return checkEmpty(ctx, s, ownTables(s))
}

func isForeign(table string) bool {
	return table != goose.DefaultTablename && !slices.Contains(allTables(), table)
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// sameSchema asks the servers, since many URLs lead to one place.
func sameSchema(ctx context.Context, a, b engine.Querier) bool {
	const identity = `SELECT concat_ws(' ', extract(epoch FROM pg_postmaster_start_time()), current_database(), current_schema())`
	first, errFirst := engine.QueryOne(ctx, a, engine.ScanValue[string], identity)
	second, errSecond := engine.QueryOne(ctx, b, engine.ScanValue[string], identity)
	return errFirst == nil && errSecond == nil && first == second
}

func checkEmpty(ctx context.Context, q engine.Querier, tables []string) error {
	for _, table := range tables {
		occupied, err := engine.QueryOne(ctx, q, engine.ScanValue[bool], `SELECT EXISTS (SELECT 1 FROM `+table+`)`)
		if err != nil {
			return err
		}
		if occupied {
			return errOccupied
		}
	}
	return nil
}

// fill migrates an empty database and copies the source into it in one transaction.
// What an older source lacks takes its default.
func fill(ctx context.Context, l engine.Location, source *engine.Snapshot) (counts []Count, err error) {
	db, err := connectToFill(ctx, l)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	// A bot may have started on the target meanwhile. On SQLite, beginning has taken the lock.
	if l.Kind == engine.PostgreSQL {
		if _, err := engine.Exec(ctx, tx, `LOCK TABLE `+strings.Join(allTables(), ", ")+` IN EXCLUSIVE MODE`); err != nil {
			return nil, err
		}
	}
	if err := checkEmpty(ctx, tx, allTables()); err != nil {
		return nil, err
	}
	for _, table := range allTables() {
		count := Count{Table: table}
		if slices.Contains(source.Tables, table) {
			if count.Rows, err = copyTable(ctx, source, tx, table); err != nil {
				return nil, fmt.Errorf("nothing was copied, because of the table %s: %w", table, err)
			}
		}
		counts = append(counts, count)
	}
	return counts, tx.Commit()
}

// connectToFill does without a Store's engine, which is made for short writes that it may repeat.
func connectToFill(ctx context.Context, l engine.Location) (*sql.DB, error) {
	store, err := l.Open(ctx, sqlstore.Migrations())
	if err != nil {
		return nil, err
	}
	if err := store.Close(); err != nil {
		return nil, err
	}
	return l.Connect(ctx)
}
