package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"strconv"
	"strings"
	"time"

	"parlor/internal/play"
)

// row is one row of an answer.
type row interface{ Scan(into ...any) error }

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
		return play.ErrConflict
	}
	return err
}

// newRows are the values of one INSERT. On PostgreSQL a statement costs more than a row.
type newRows struct {
	tuples []string
	args   []any
}

func (r *newRows) add(values ...any) {
	numbers := make([]string, len(values))
	for i := range values {
		numbers[i] = "$" + strconv.Itoa(len(r.args)+i+1)
	}
	r.tuples, r.args = append(r.tuples, "("+strings.Join(numbers, ", ")+")"), append(r.args, values...)
}

// insert writes the rows, if there are any, in the order in which they were added.
func (r *newRows) insert(ctx context.Context, q querier, into, onConflict string) error {
	if len(r.tuples) == 0 {
		return nil
	}
	return execOne(ctx, q, `INSERT INTO `+into+` VALUES `+strings.Join(r.tuples, ", ")+` `+onConflict, r.args...)
}

func queryAll[T any](ctx context.Context, q querier, scan func(row) (T, error), query string, args ...any) (all []T, err error) {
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

func queryOne[T any](ctx context.Context, q querier, scan func(row) (T, error), query string, args ...any) (one T, err error) {
	return first(queryAll(ctx, q, scan, query, args...))
}

func first[T any](all []T, err error) (one T, _ error) {
	switch {
	case err != nil:
		return one, err
	case len(all) == 0:
		return one, play.ErrNotFound
	}
	return all[0], nil
}

func scanValue[T any](row row) (value T, err error) {
	err = row.Scan(&value)
	return value, err
}

// optionalTime is a time for a column in which NULL means none.
func optionalTime(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMicro(), Valid: !t.IsZero()}
}

func timeOf(column sql.NullInt64) time.Time {
	if !column.Valid {
		return time.Time{}
	}
	return time.UnixMicro(column.Int64).UTC()
}

// write runs one statement as a transaction, and returns how many rows it changed.
func (s *Store) write(ctx context.Context, statement string, args ...any) (changed int64, err error) {
	err = s.send(ctx, func(ctx context.Context, tx querier) (err error) {
		changed, err = exec(ctx, tx, statement, args...)
		return err
	})
	return changed, err
}
