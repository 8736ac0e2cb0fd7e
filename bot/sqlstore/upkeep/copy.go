package upkeep

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"parlor/bot/sqlstore/engine"
)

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
	for {
		var values []any
		for len(values) < rowsAtOnce*len(columns) && rows.Next() {
			row := holders(columns)
			if err := rows.Scan(row...); err != nil {
				return 0, err
			}
			values = append(values, row...)
		}
		if len(values) == 0 {
			return copied, rows.Err()
		}
		inserted, err := engine.Exec(ctx, to, insertion(table, columns, len(values)), values...)
		if err != nil {
			return 0, err
		}
		copied += inserted
	}
}

// holders carry a row between databases by its declared types, since SQLite hands out a boolean as a number.
func holders(columns []*sql.ColumnType) []any {
	row := make([]any, len(columns))
	for i, column := range columns {
		switch declared := column.DatabaseTypeName(); {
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

// insertion is an INSERT of as many rows as the values fill.
func insertion(table string, columns []*sql.ColumnType, values int) string {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = `"` + strings.ReplaceAll(column.Name(), `"`, `""`) + `"`
	}
	var statement strings.Builder
	fmt.Fprintf(&statement, `INSERT INTO %s (%s) VALUES ($1`, table, strings.Join(names, ", "))
	for i := 1; i < values; i++ {
		separator := ", "
		if i%len(columns) == 0 {
			separator = "), ("
		}
		fmt.Fprintf(&statement, "%s$%d", separator, i+1)
	}
	return statement.String() + ")"
}
