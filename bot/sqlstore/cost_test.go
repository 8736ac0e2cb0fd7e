package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/bot/sqlstore/engine"
	"parlor/internal/play"
)

type statement struct {
	text   string
	args   []any
	writes bool // it is part of a transaction
}

// spy is an engine that notes every statement.
type spy struct {
	engine.DB
	on    engine.Querier
	inTx  bool
	noted *[]statement
}

func spyOn(db *Store) (play.Store, *[]statement) {
	s := spy{DB: db.db, on: db.db, noted: new([]statement)}
	return &Store{db: s}, s.noted
}

func (s spy) ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error) {
	*s.noted = append(*s.noted, statement{query, args, s.inTx})
	return s.on.ExecContext(ctx, query, args...)
}

func (s spy) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	*s.noted = append(*s.noted, statement{query, args, s.inTx})
	return s.on.QueryContext(ctx, query, args...)
}

func (s spy) Transact(ctx context.Context, write engine.Write) error {
	return s.DB.Transact(ctx, func(ctx context.Context, tx engine.Querier) error { return write(ctx, spy{s.DB, tx, true, s.noted}) })
}

func (s spy) Send(ctx context.Context, write engine.Write) error { return s.Transact(ctx, write) }
func (s spy) SendUnlessLocked(ctx context.Context, write engine.Write) error {
	return s.Transact(ctx, write)
}
func (s spy) Erase(ctx context.Context, write engine.Write) error { return s.Transact(ctx, write) }

func TestPlainMoveIsAnIdempotencyKeyAndOneUpdate(t *testing.T) {
	store, noted := spyOn(open(t, filepath.Join(t.TempDir(), "test.db")))
	for _, kind := range []play.Kind{chipsKind, searchKind} {
		match := typical(kind, "m")
		match.Starter = "a"
		commit(t, store, saving(match))
		*noted = nil
		commit(t, store, play.Change{IdempotencyKey: string(kind), Rows: []play.Row{saved(match)}})
		if len(*noted) != 2 {
			t.Errorf("%s: %v", kind, *noted)
		}
	}
}

func TestIdleBotWritesNothing(t *testing.T) {
	store, noted := spyOn(open(t, filepath.Join(t.TempDir(), "test.db")))
	commit(t, store, play.Change{
		Rows:    []play.Row{ended(running(chipsKind, "g", "c"), noon()), document(profileKind, "p", "a")},
		Notices: []play.QueuedNotice{notice("claimed", "c", 0), notice("waiting", "c", 1)},
	})
	wantClaim(t, store, 0, "claimed")
	*noted = nil
	wantClaim(t, store, 1)
	wantError(t, "a heartbeat", store.Heartbeat(t.Context(), play.Shard{Count: 1}, second(99), tolerance), nil)
	for _, s := range *noted {
		if s.writes {
			t.Error(s.text)
		}
	}
}

func TestNoStatementReadsAllOfATableThatGrows(t *testing.T) {
	db, ctx, shard := open(t, filepath.Join(t.TempDir(), "test.db")), t.Context(), play.Shard{Count: 1}
	store, noted := spyOn(db)
	for _, kind := range []play.Kind{chipsKind, searchKind} {
		match := typical(kind, "m")
		commit(t, store, saving(match))
		match.Revision++
		commit(t, store, saving(match))
		wantError(t, string(kind), errors.Join(
			errorOf(store.Due(ctx, shard, noon(), 9)), errorOf(store.RunningByPerson(ctx, "a")), errorOf(store.Scheduled(ctx, shard, noon(), 9)),
			store.Heartbeat(ctx, shard, second(99), tolerance), errorOf(store.(play.DocumentStore).ByPerson(ctx, kind, "a")),
			store.TrackMessage(ctx, play.Ref{Kind: kind, ID: "m"}, "message"), store.Quarantine(ctx, load(t, store, kind, "m"), noon()),
		), nil)
		wantError(t, "Holder", errorOf(store.RunningIn(ctx, kind, "c")), play.ErrNotFound)
		wantError(t, "Last", errorOf(store.LastEndedIn(ctx, kind, "c", 0)), play.ErrNotFound)
	}
	for _, contest := range []play.Contest{"chips", "duel"} {
		commit(t, store, recording(victory(t, store, contest, "a", "b")))
		wantError(t, string(contest), errors.Join(
			errorOf(store.Leaders(ctx, "1", contest, noon(), 9)), errorOf(store.RatedAbove(ctx, "1", contest, noon(), 0))), nil)
	}
	commit(t, store, play.Change{Reset: &play.Reset{Community: "1", Player: "b"}})
	commit(t, store, play.Change{Forget: "a", Reset: &play.Reset{Community: "1"}})
	wantError(t, "tidying", store.DeleteExpired(ctx, play.Expiry{}), nil)

	small := regexp.MustCompile(`^SCAN (\d+-ROW VALUES|receipts|outbox|pulses|seasons?|named|CONSTANT ROW)`)
	for _, s := range *noted {
		wantError(t, s.text, db.db.Transact(ctx, func(ctx context.Context, tx engine.Querier) error {
			steps, err := engine.QueryAll(ctx, tx, func(row engine.Row) (step string, err error) {
				err = row.Scan(new(int), new(int), new(int), &step)
				return step, err
			}, "EXPLAIN QUERY PLAN "+s.text, s.args...)
			for _, step := range steps {
				scans := strings.HasPrefix(step, "SCAN") && !small.MatchString(step) || strings.HasSuffix(step, "(kind=?)")
				sorts := strings.Contains(step, "TEMP B-TREE") && strings.Contains(s.text, "LIMIT")
				// Only the clock has business with all that run.
				if strings.Contains(step, "_due") {
					scans = !strings.Contains(s.text, runningInShard)
				}
				if scans || sorts {
					t.Errorf("%s\n%s", s.text, step)
				}
			}
			return err
		}), nil)
	}
}

func TestAPlayerWhoJoinsCostsOneRow(t *testing.T) {
	db := open(t, filepath.Join(t.TempDir(), "test.db"))
	store, noted := spyOn(db)
	match := running(chipsKind, "m", "c")
	for i := range 100 {
		match.Players = append(match.Players, strconv.Itoa(i))
	}
	commit(t, store, saving(match))
	for _, s := range *noted {
		if len(s.args) > 32 {
			t.Errorf("a statement grows with the players: %s", s.text)
		}
	}
	for _, onlyMoved := range []bool{true, false} {
		*noted = nil
		match = saved(match)
		match.Joined, match.IndexesUnchanged = []string{strconv.FormatBool(onlyMoved)}, onlyMoved
		match.Players = append(match.Players, match.Joined...)
		commit(t, store, saving(match))
		if len(*noted) != 2 || len((*noted)[1].args) != 4 {
			t.Errorf("got %v", *noted)
		}
		wantRows(t, db, `SELECT player FROM match_people`, slices.Clone(match.Players)...)
	}
}
