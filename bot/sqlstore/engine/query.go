package engine

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/play"
)

// Row is one row of an answer.
type Row interface{ Scan(into ...any) error }

// Exec returns how many rows a statement changed.
func Exec(ctx context.Context, q Querier, query string, args ...any) (int64, error) {
	result, err := q.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// ExecOne runs a conditional write. If it changes no row, another writer came first.
func ExecOne(ctx context.Context, q Querier, query string, args ...any) error {
	changed, err := Exec(ctx, q, query, args...)
	if err == nil && changed == 0 {
		return play.ErrConflict
	}
	return err
}

// InsertAll writes rows in order, a few at a time, since each length of INSERT is a statement that stays prepared.
func InsertAll(ctx context.Context, q Querier, into string, rows [][]any, onConflict string) error {
	for some := range slices.Chunk(rows, 8) {
		var batch NewRows
		for _, row := range some {
			batch.Add(row...)
		}
		if err := batch.Insert(ctx, q, into, onConflict); err != nil {
			return err
		}
	}
	return nil
}

// NewRows are the values of one INSERT. On PostgreSQL a statement costs more than a row.
// It is for a bulk copy; a running bot uses InsertAll.
type NewRows struct {
	tuples []string
	args   []any
}

// Add appends a row.
func (r *NewRows) Add(values ...any) {
	numbers := make([]string, len(values))
	for i := range values {
		numbers[i] = "$" + strconv.Itoa(len(r.args)+i+1)
	}
	r.tuples, r.args = append(r.tuples, "("+strings.Join(numbers, ", ")+")"), append(r.args, values...)
}

// Insert writes the rows, if there are any, in the order in which they were added.
func (r *NewRows) Insert(ctx context.Context, q Querier, into, onConflict string) error {
	if len(r.tuples) == 0 {
		return nil
	}
	return ExecOne(ctx, q, `INSERT INTO `+into+` VALUES `+strings.Join(r.tuples, ", ")+` `+onConflict, r.args...)
}

// QueryAll scans every row of an answer.
func QueryAll[T any](ctx context.Context, q Querier, scan func(Row) (T, error), query string, args ...any) (all []T, err error) {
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

// QueryOne is the First of QueryAll.
func QueryOne[T any](ctx context.Context, q Querier, scan func(Row) (T, error), query string, args ...any) (one T, err error) {
	return First(QueryAll(ctx, q, scan, query, args...))
}

// First is an answer's first row, or play.ErrNotFound.
func First[T any](all []T, err error) (one T, _ error) {
	switch {
	case err != nil:
		return one, err
	case len(all) == 0:
		return one, play.ErrNotFound
	}
	return all[0], nil
}

// ScanValue reads a row of one column.
func ScanValue[T any](row Row) (value T, err error) {
	err = row.Scan(&value)
	return value, err
}
