// Package pgtest gives each test an empty schema in the PostgreSQL database that TEST_POSTGRES_URL names.
package pgtest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// URL leads to a new schema, which is dropped when the test ends. Without a database it skips the test.
func URL(tb testing.TB) string {
	base := os.Getenv("TEST_POSTGRES_URL")
	if base == "" {
		tb.Skip("TEST_POSTGRES_URL is not set")
	}
	run := func(statement string) {
		conn, err := pgx.Connect(context.Background(), base)
		if err != nil {
			tb.Fatal(err)
		}
		defer func() { _ = conn.Close(context.Background()) }()
		if _, err := conn.Exec(context.Background(), statement); err != nil {
			tb.Fatal(err)
		}
	}
	schema := "test_" + strings.ToLower(rand.Text())
	run("CREATE SCHEMA " + schema)
	tb.Cleanup(func() { run("DROP SCHEMA " + schema + " CASCADE") })

	parsed, err := url.Parse(base)
	if err != nil {
		tb.Fatal(err)
	}
	query := parsed.Query()
	query.Set("search_path", schema)
	parsed.RawQuery = query.Encode()
	return parsed.String()
}
