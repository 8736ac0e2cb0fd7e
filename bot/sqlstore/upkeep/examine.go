// Package upkeep backs up, transfers and examines a database, without changing what it holds.
package upkeep

import (
	"context"
	"errors"

	"parlor/bot/sqlstore/engine"
	"parlor/bot/sqlstore/migrations"
)

// Report is what Examine found. It holds no password.
type Report struct {
	Kind engine.Kind
	// Name is a file's full path, or a database's name and host.
	Name string
	// Exists is false if Open would create the file, or Parlor's tables in it.
	Exists bool
	// Format is the stored format, which Open would migrate to LatestFormat. Both are 0 for a missing file.
	Format, LatestFormat int64
	// Counts has a count for each of Parlor's tables that the database has.
	Counts []Count
}

// Examine looks at a database without changing, creating or migrating anything. It fails, with the remedy, where Open
// would: the URL is a mistake, or the database is out of reach, damaged, newer than the program or cannot be written.
// The report then holds what was learned before that.
func Examine(ctx context.Context, url string) (Report, error) {
	at, err := engine.Locate(url)
	if err != nil {
		return Report{}, err
	}
	report := Report{Kind: at.Kind, Name: at.Name}
	if at.Missing() {
		return report, at.Explain(engine.CheckAccess(at.Source))
	}
	history := migrations.All()
	s, err := at.Snapshot(ctx, history)
	if err != nil {
		return report, at.Explain(err)
	}
	defer s.Close()
	report.Exists = s.Version > 0
	report.Format = history.Format(s.Version)
	report.LatestFormat = history.Format(s.Latest)
	for _, table := range s.Tables {
		rows, err := engine.QueryOne(ctx, s, engine.ScanValue[int64], `SELECT COUNT(*) FROM `+table)
		if err != nil {
			return report, at.Explain(err)
		}
		report.Counts = append(report.Counts, Count{table, rows})
	}
	if at.Kind == engine.SQLite {
		return report, at.Explain(engine.CheckAccess(at.Source))
	}
	return report, at.Explain(checkRights(ctx, s))
}

// checkRights says why PostgreSQL would refuse a write, or a migration that is due.
func checkRights(ctx context.Context, s *engine.Snapshot) error {
	obstacle, err := engine.QueryOne(ctx, s, engine.ScanValue[string], `
		WITH own AS (SELECT oid, relowner FROM pg_class WHERE relname = ANY($1) AND pg_table_is_visible(oid))
		SELECT CASE
			WHEN pg_is_in_recovery() OR current_setting('default_transaction_read_only') = 'on' THEN 'it is read-only, or a standby'
			WHEN current_schema() IS NULL THEN 'search_path names no schema that the user may use'
			WHEN $2 AND NOT has_schema_privilege(current_schema(), 'CREATE') THEN 'the user may not create tables in the schema ' || current_schema()
			WHEN $2 AND EXISTS (SELECT 1 FROM own WHERE NOT pg_has_role(relowner, 'USAGE')) THEN 'the user does not own the tables, and so cannot migrate them'
			WHEN EXISTS (SELECT 1 FROM own, unnest(ARRAY['INSERT', 'UPDATE', 'DELETE']) AS act WHERE NOT has_table_privilege(oid, act))
				THEN 'the user may not change the tables'
			ELSE '' END`, s.Tables, s.Version < s.Latest)
	if obstacle != "" {
		return errors.New(obstacle)
	}
	return err
}

// Count is the number of rows in a table.
type Count struct {
	Table string
	Rows  int64
}
