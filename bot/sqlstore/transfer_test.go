package sqlstore

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/internal/pgtest"
	"parlor/internal/play"
)

// populate puts rows in every table, and in some more than one INSERT's worth.
func populate(t *testing.T, store *Store) {
	change := play.Change{Receipt: "r", At: noon(), Letters: []play.Letter{letter("l", "c", 0)}}
	for i := range 120 {
		change.Matches = append(change.Matches, running(chipsKind, fmt.Sprint(i), fmt.Sprint(i)))
	}
	change.Matches = append(change.Matches, typical(duelKind, "d"), typical(searchKind, "s"), document(profileKind, "p", ""))
	commit(t, store, change)
	execute(t, store, `INSERT INTO records (player, guild, contest, name, wins, losses, ties, rating) VALUES ('a', '1', 'chips', 'Ann \ ''🎲', 1, 0, 0, 1016)`)
	execute(t, store, `INSERT INTO ladder (guild, rating, players) VALUES ('1', 1016, 1)`)
	execute(t, store, `INSERT INTO pulses (shard_index, shard_count, beat_at) VALUES (0, 1, $1)`, noon().UnixMicro())
}

// dump is every row of every table that the database itself lists.
func dump(t *testing.T, url string) map[string][]string {
	t.Helper()
	at, err := locate(url)
	if err != nil {
		t.Fatal(err)
	}
	s, err := at.snapshot(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer s.close()
	all := map[string][]string{}
	for _, table := range slices.DeleteFunc(s.tables, func(name string) bool { return name == "goose_db_version" }) {
		if all[table], err = queryAll(t.Context(), s, scanText, `SELECT * FROM `+table); err != nil {
			t.Fatal(err)
		}
		slices.Sort(all[table])
	}
	return all
}

// scanText spells a row alike for both kinds of database.
func scanText(row row) (string, error) {
	names, _ := row.(*sql.Rows).Columns()
	values := make([]any, len(names))
	for i := range values {
		values[i] = &values[i]
	}
	err := row.Scan(slices.Clone(values)...)
	return strings.NewReplacer("true", "1", "false", "0").Replace(fmt.Sprintln(values...)), err
}

func wantFiles(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, %v; want %q", got, err, want)
	}
}

func eachPair(t *testing.T, test func(t *testing.T, from, to string)) {
	for _, source := range []Kind{SQLite, PostgreSQL} {
		t.Run(string(source)+" to", func(t *testing.T) {
			eachDatabase(t, func(t *testing.T, to string) {
				from := filepath.Join(t.TempDir(), "source.db")
				if source == PostgreSQL {
					from = pgtest.URL(t)
				}
				test(t, from, to)
			})
		})
	}
}

func TestTransferCopiesEveryTable(t *testing.T) {
	eachPair(t, func(t *testing.T, from, to string) {
		populate(t, open(t, from))
		counts, err := Transfer(t.Context(), from, to)
		if err != nil {
			t.Fatal(err)
		}
		want, got := dump(t, from), dump(t, to)
		for table, rows := range want {
			if len(rows) == 0 || !slices.Equal(got[table], rows) || !slices.Contains(counts, Count{table, int64(len(rows))}) {
				t.Errorf("%s has %q; want %q, and not none; counted %v", table, got[table], rows, counts)
			}
		}
		wantClaim(t, open(t, to), 0, "l")
		wantError(t, "a second transfer", errorOf(Transfer(t.Context(), from, to)), errOccupied)
	})
}

func TestTransferTakesTheFirstSchemaAndLeavesItSo(t *testing.T) {
	eachPair(t, func(t *testing.T, from, to string) {
		playAsFirstSchema(t, firstSchema(t, from), "old")
		before := dump(t, from)
		if _, err := Transfer(t.Context(), from, to); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(dump(t, from), before) {
			t.Error("the source changed")
		}
		if match := load(t, open(t, to), chipsKind, "old ended"); match.Language != "en" {
			t.Errorf("got %+v", match)
		}
	})
}

func TestTransferRefusesTheSameDatabaseAndAMissingOne(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		folder := t.TempDir()
		wantError(t, "no source", errorOf(Transfer(t.Context(), url, filepath.Join(folder, "new.db"))), errNoSource)
		wantFiles(t, folder)
		if report, err := Examine(t.Context(), url); report.Exists || err != nil {
			t.Errorf("the source is %+v, %v", report, err)
		}
		open(t, url)
		wantError(t, "the same twice", errorOf(Transfer(t.Context(), url, url)), errSame)
	})
}

func TestFailedTransferLeavesNothing(t *testing.T) {
	eachDatabase(t, func(t *testing.T, to string) {
		from := filepath.Join(t.TempDir(), "source.db")
		store := open(t, from)
		populate(t, store)
		execute(t, store, `UPDATE receipts SET made_at = 'spoiled'`)
		if _, err := Transfer(t.Context(), from, to); err == nil {
			t.Fatal("it went through")
		}
		if filepath.IsAbs(to) {
			wantFiles(t, filepath.Dir(to))
		}
		wantRows(t, open(t, to), `SELECT id FROM games`)
		execute(t, store, `DELETE FROM receipts`)
		if _, err := Transfer(t.Context(), from, to); err != nil {
			t.Errorf("the next try gave %v", err)
		}
	})
}
