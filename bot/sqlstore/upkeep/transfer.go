package upkeep

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"strings"

	"parlor/bot/sqlstore/engine"
	"parlor/bot/sqlstore/migrations"
)

var (
	errNoSource = errors.New("there is no Parlor database to copy; check DATABASE_URL and the working folder")
	errSame     = errors.New("it is the source itself; name another database")
	errOccupied = errors.New("it already holds data; name a new file or an empty database")
)

// Transfer copies all that one database holds at one moment into an empty one of either kind, and counts the rows.
// It copies all or nothing, and does not change what the source holds. It refuses a source that is in use.
func Transfer(ctx context.Context, from, to string) ([]Count, error) {
	origin, err := engine.Locate(from)
	if err != nil {
		return nil, fmt.Errorf("the source: %w", err)
	}
	target, err := engine.Locate(to)
	if err != nil {
		return nil, fmt.Errorf("the target: %w", err)
	}
	removeAbandoned(origin, target)
	tables, err := checkEnds(ctx, origin, target)
	if err != nil {
		return nil, err
	}
	claim, err := origin.Claim(ctx, migrations.All(), tables)
	if err != nil {
		return nil, fmt.Errorf("the source, %s: %w", origin.Name, origin.Explain(err))
	}
	defer claim.Close()
	source := claim
	if source.Version < source.Latest {
		p, err := newPartial(os.TempDir())
		if err == nil {
			defer p.remove()
			source, err = bringForward(ctx, source, p.path)
		}
		if err != nil {
			return nil, fmt.Errorf("the source, %s, cannot be migrated in a temporary file (TMPDIR needs room for it): %w", origin.Name, err)
		}
		defer source.Close()
	}
	var counts []Count
	if target.Missing() {
		err = createWhole(target.Source, func(partial string) (err error) {
			counts, err = fill(ctx, engine.Location{Kind: engine.SQLite, Source: partial}, source, claim)
			return err
		})
	} else {
		counts, err = fill(ctx, target, source, claim)
	}
	switch {
	case errors.Is(err, engine.ErrInUse):
		return nil, fmt.Errorf("the source, %s: %w", origin.Name, err)
	case err != nil:
		return nil, fmt.Errorf("the target, %s: %w", target.Name, err)
	}
	return counts, nil
}

// checkEnds checks the source and the target as far as it can without a lock or a write. It returns the source's tables.
func checkEnds(ctx context.Context, origin, target engine.Location) ([]string, error) {
	if origin.Missing() {
		return nil, fmt.Errorf("the source, %s: %w", origin.Name, errNoSource)
	}
	source, err := origin.Snapshot(ctx, migrations.All())
	if err != nil {
		return nil, fmt.Errorf("the source, %s: %w", origin.Name, origin.Explain(err))
	}
	defer source.Close()
	if source.Version == 0 {
		return nil, fmt.Errorf("the source, %s: %w", origin.Name, errNoSource)
	}
	if !target.Missing() {
		if err := checkVacant(ctx, target, origin, source); err != nil {
			return nil, fmt.Errorf("the target, %s: %w", target.Name, err)
		}
	}
	return source.Tables, nil
}

// bringForward copies a source of an older format to a SQLite file and migrates that,
// so that the target gets the current format in one transaction.
func bringForward(ctx context.Context, source *engine.Snapshot, path string) (*engine.Snapshot, error) {
	file := engine.Location{Kind: engine.SQLite, Source: path}
	if _, err := fill(ctx, file, source, source); err != nil {
		return nil, err
	}
	db, err := file.Open(ctx, migrations.All())
	if err != nil {
		return nil, err
	}
	if err := db.Close(); err != nil {
		return nil, err
	}
	return file.Snapshot(ctx, migrations.All())
}

// checkVacant comes before any migration, so that a database which is refused stays as it is.
func checkVacant(ctx context.Context, l engine.Location, origin engine.Location, source *engine.Snapshot) error {
	s, err := l.Snapshot(ctx, migrations.All())
	if err != nil {
		return l.Explain(err)
	}
	defer s.Close()
	switch {
	case l.Kind == engine.SQLite && origin.Kind == engine.SQLite && sameFile(l.Source, origin.Source),
		l.Kind == engine.PostgreSQL && origin.Kind == engine.PostgreSQL && sameSchema(ctx, s, source):
		return errSame
	case l.Kind == engine.SQLite && s.Foreign:
		return errOccupied
	}
	return checkEmpty(ctx, s, s.Tables)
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

// fill brings an empty database to the source's version, and copies every table of that version in one transaction.
// It commits only if nobody has come to wait for the claimed database, whose later moves the copy would lack.
func fill(ctx context.Context, l engine.Location, source, claim *engine.Snapshot) (counts []Count, err error) {
	db, err := l.Connect(ctx)
	if err != nil {
		return nil, l.Explain(err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if err := migrations.All().UpTo(ctx, l.Kind, db, source.Version); err != nil {
		return nil, l.Explain(err)
	}
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit
	// A bot may have started on the target meanwhile. On SQLite, beginning has taken the lock.
	if l.Kind == engine.PostgreSQL {
		if _, err := engine.Exec(ctx, tx, `LOCK TABLE `+strings.Join(source.Tables, ", ")+` IN EXCLUSIVE MODE`); err != nil {
			return nil, err
		}
	}
	if err := checkEmpty(ctx, tx, source.Tables); err != nil {
		return nil, err
	}
	for _, table := range source.Tables {
		rows, err := copyTable(ctx, source, tx, table)
		if err != nil {
			return nil, fmt.Errorf("nothing was copied, because of the table %s: %w", table, err)
		}
		counts = append(counts, Count{table, rows})
	}
	if err := claim.CheckAlone(ctx); err != nil {
		return nil, err
	}
	return counts, tx.Commit()
}

// copyTable streams a table's rows, and returns how many there were.
func copyTable(ctx context.Context, from, to engine.Querier, table string) (copied int64, err error) {
	const rowsAtOnce = 50
	rows, err := from.QueryContext(ctx, `SELECT * FROM `+table)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	if err != nil {
		return 0, err
	}
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = `"` + strings.ReplaceAll(column.Name(), `"`, `""`) + `"`
	}
	into := table + ` (` + strings.Join(names, ", ") + `)`
	for {
		var batch engine.NewRows
		var size int64
		for ; size < rowsAtOnce && rows.Next(); size++ {
			row := holders(columns)
			if err := rows.Scan(row...); err != nil {
				return 0, err
			}
			batch.Add(row...)
		}
		if size == 0 {
			return copied, rows.Err()
		}
		if err := batch.Insert(ctx, to, into, ``); err != nil {
			return 0, err
		}
		copied += size
	}
}

// holders returns a scan destination for each column. It follows the declared types, because SQLite returns a boolean as a
// number.
func holders(columns []*sql.ColumnType) []any {
	row := make([]any, len(columns))
	for i, column := range columns {
		declared := column.DatabaseTypeName()
		switch {
		case strings.HasPrefix(declared, "BOOL"):
			row[i] = new(sql.NullBool)
		case strings.Contains(declared, "INT"):
			row[i] = new(sql.NullInt64)
		default:
			row[i] = new(sql.NullString)
		}
	}
	return row
}
