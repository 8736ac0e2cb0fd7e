package sqlstore

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/chat"
	"parlor/internal/pgtest"
	"parlor/internal/play"
)

// The store knows nothing of these kinds.
const (
	chipsKind   play.Kind = "chips"
	drawKind    play.Kind = "table"
	searchKind  play.Kind = "search"
	duelKind    play.Kind = "duel"
	profileKind play.Kind = "profile"
)

// eachDatabase runs a test on an empty database of every kind. It may open the URL as often as it likes.
func eachDatabase(t *testing.T, test func(t *testing.T, url string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "my games.db")) })
	t.Run("postgres", func(t *testing.T) { test(t, pgtest.URL(t)) })
	t.Run("pgbouncer", func(t *testing.T) { test(t, pgtest.Pooled(t, pgtest.URL(t))) })
}

func open(tb testing.TB, url string) *Store {
	tb.Helper()
	store, err := Open(tb.Context(), url)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = store.Close() })
	return store
}

func execute(tb testing.TB, store *Store, statement string, args ...any) {
	tb.Helper()
	if err := store.db.Transact(tb.Context(), func(ctx context.Context, tx engine.Querier) error {
		_, err := engine.Exec(ctx, tx, statement, args...)
		return err
	}); err != nil {
		tb.Fatal(err)
	}
}

// wantRows checks the one column of a query, in any order.
func wantRows(t *testing.T, store *Store, query string, want ...string) {
	t.Helper()
	got, err := engine.QueryAll(t.Context(), store.db, engine.ScanValue[string], query)
	slices.Sort(got)
	if slices.Sort(want); err != nil || !slices.Equal(got, want) {
		t.Errorf("%s gave %q, %v; want %q", query, got, err, want)
	}
}

func wantError(t *testing.T, doing string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s gave %v; want %v", doing, got, want)
	}
}

func commit(tb testing.TB, store play.Store, change play.Change) {
	tb.Helper()
	if err := store.Commit(tb.Context(), change); err != nil {
		tb.Fatal(err)
	}
}

func load(t *testing.T, store play.Store, kind play.Kind, id string) play.Row {
	t.Helper()
	match, err := store.Document(t.Context(), kind, id)
	if err != nil {
		t.Fatalf("%s %s: %v", kind, id, err)
	}
	return match
}

func errorOf[T any](_ T, err error) error { return err }

func ids(matches []play.Row) (all []string) {
	for _, match := range matches {
		all = append(all, match.ID)
	}
	return all
}

func saving(matches ...play.Row) play.Change { return play.Change{Rows: matches} }

func noon() time.Time { return time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC) }

func second(n int) time.Time { return noon().Add(time.Duration(n) * time.Second) }

// document is a new match with no place, clock, end or expiry.
func document(kind play.Kind, id, owner string) play.Row {
	return play.Row{
		Kind: kind, Header: play.Header{ID: id, Owner: owner, Language: "de"}, PeopleChanged: true,
		JSONVersion: play.JSONVersion, JSON: []byte(`{"name":"Ann'); DROP TABLE matches; -- 鮑勃 🎲 \u0000"}`),
	}
}

// running is a new match between a and b that holds a channel, and is due 15 seconds after noon.
func running(kind play.Kind, id, channel string) play.Row {
	match := document(kind, id, "")
	match.TurnBegan = noon()
	match.Place = chat.Place{Guild: "1", Channel: channel}
	match.Metadata = play.Metadata{OnePerChannel: true, Players: []string{"a", "b"}, Due: second(15)}
	return match
}

// typical is a new match of any kind that names a.
func typical(kind play.Kind, id string) play.Row {
	if kind != searchKind && kind != drawKind {
		return running(kind, id, "c")
	}
	match := document(kind, id, "a")
	match.Expires = second(60)
	return match
}

// saved is a match as it is read after one more save.
func saved(match play.Row) play.Row {
	match.Revision, match.PeopleChanged = match.Revision+1, false
	return match
}

func ended(match play.Row, at time.Time) play.Row {
	match.Due, match.Ended = time.Time{}, at
	return match
}
