package engine

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
)

// script is a querier with no database, which lets one Write serve both engines.
// A first run of the write takes down its statements, as though each changed one row.
// A second, after they have been sent, hears what they really changed, and so fails where it would have.
type script []statementToSend

type statementToSend struct {
	query string
	args  []any
}

var errOffScript = errors.New("a write that is sent ahead cannot depend on the database's answers")

func (s *script) ExecContext(_ context.Context, query string, args ...any) (sql.Result, error) {
	*s = append(*s, statementToSend{query, args})
	return driver.RowsAffected(1), nil
}

func (*script) QueryContext(context.Context, string, ...any) (*sql.Rows, error) {
	return nil, errOffScript
}

// answers is the querier of the second run: how many rows each remaining statement changed.
type answers []int64

func (a *answers) ExecContext(context.Context, string, ...any) (sql.Result, error) {
	if len(*a) == 0 {
		return nil, errOffScript
	}
	changed := (*a)[0]
	*a = (*a)[1:]
	return driver.RowsAffected(changed), nil
}

func (*answers) QueryContext(context.Context, string, ...any) (*sql.Rows, error) {
	return nil, errOffScript
}
