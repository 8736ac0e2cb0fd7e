package sqlstore

import (
	"context"
	"database/sql"
	"errors"

	"parlor/commands"
)

// exec returns how many rows a statement changed.
func exec(ctx context.Context, q querier, query string, args ...any) (int64, error) {
	result, err := q.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// execOne runs a conditional write. If it changes no row, another writer came first.
func execOne(ctx context.Context, q querier, query string, args ...any) error {
	changed, err := exec(ctx, q, query, args...)
	if err == nil && changed == 0 {
		return commands.ErrConflict
	}
	return err
}

func queryAll[T any](ctx context.Context, q querier, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

func queryOne[T any](ctx context.Context, q querier, scan func(*sql.Rows) (T, error), query string, args ...any) (one T, err error) {
	all, err := queryAll(ctx, q, scan, query, args...)
	switch {
	case err != nil:
		return one, err
	case len(all) == 0:
		return one, commands.ErrNotFound
	}
	return all[0], nil
}

func scanValue[T any](row *sql.Rows) (value T, err error) {
	err = row.Scan(&value)
	return value, err
}
