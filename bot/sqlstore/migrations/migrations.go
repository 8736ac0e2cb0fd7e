// Package migrations is the history of what Parlor stores. It alone knows the past, and so may name a game.
package migrations

import (
	"embed"

	"github.com/pressly/goose/v3"

	"parlor/bot/sqlstore/engine"
)

//go:embed *.sql
var files embed.FS

// All lists every migration, for all that opens, examines or copies a database.
func All() engine.Migrations {
	return engine.Migrations{
		SQL: files,
		Go: []*goose.Migration{
			goose.NewGoMigration(4, &goose.GoFunc{RunTx: scoreHistories}, nil),
			goose.NewGoMigration(5, &goose.GoFunc{RunTx: toFormatFour}, nil),
		},
		Partial: []int64{3}, // Migrations 3 and 4 together make format 3.
	}
}
