package e2e

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"parlor/internal/pgtest"
	"parlor/internal/standin"
)

const bigPile = 99999

func status(channel string) standin.Interaction {
	return standin.Interaction{From: "1", Channel: channel, Command: "chips status"}
}

// takeOne is the next move in a game from bigPile in which every take is 1.
func takeOne(channel string, moves int) standin.Interaction {
	return take(channel, fmt.Sprint(1+moves%2), 1)
}

func left(moves int) string { return fmt.Sprintf(" %d chips left", bigPile-moves) }

// playThrough keeps eight games going while upset happens, and then checks that no announced move was lost.
// upset returns the process that carries on.
func playThrough(t *testing.T, p *process, upset func() *process) {
	var announced [8]int
	var total atomic.Int32
	ctx, stop := context.WithCancel(t.Context())
	var players sync.WaitGroup
	for table := range announced {
		p.expect(start(fmt.Sprint(table), bigPile), left(0))
		players.Go(func() {
			for moves := &announced[table]; *moves < 5000; *moves++ {
				call, err := p.discord.Ask(ctx, takeOne(fmt.Sprint(table), *moves), p.deliver)
				if err != nil || !strings.Contains(call.Content, left(*moves+1)) {
					return
				}
				total.Add(1)
			}
		})
	}
	standin.Await(t, time.Minute, "some moves", func() bool { return total.Load() > 100 })
	next := upset()
	stop()
	players.Wait()
	for table, moves := range announced {
		channel := fmt.Sprint(table)
		var board standin.Call
		standin.Await(t, time.Minute, "the board", func() bool {
			board = next.expect(status(channel), "")
			return !board.Private()
		})
		if strings.Contains(board.Content, left(moves+1)) { // saved, and not yet announced
			moves++
		} else if !strings.Contains(board.Content, left(moves)) {
			t.Fatalf("%d moves were announced, and the board is:\n%s", moves, board.Content)
		}
		next.expect(takeOne(channel, moves), left(moves+1))
	}
}

func TestKillUnderLoad(t *testing.T) {
	t.Parallel()
	d, dir := standin.Start(t), t.TempDir()
	p := connect(t, d, dir)
	playThrough(t, p, func() *process {
		p.stop(os.Kill)
		return connect(t, d, dir)
	})
}

// This disturbs every other user of the database, so .ci/run runs it alone.
func TestPostgresRestartUnderLoad(t *testing.T) {
	restart := os.Getenv("TEST_POSTGRES_RESTART")
	if restart == "" {
		t.Skip("TEST_POSTGRES_RESTART is not set to a command that restarts the database")
	}
	p := connect(t, standin.Start(t), t.TempDir(), "DATABASE_URL="+pgtest.URL(t))
	playThrough(t, p, func() *process {
		if out, err := exec.Command("sh", "-c", restart).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		p.mustLog("a request failed")
		return p
	})
}

func TestLockedOrUnwritableDatabase(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ spoil, mend string }{
		"locked":     {`BEGIN IMMEDIATE`, `ROLLBACK`},
		"unwritable": {`CREATE TRIGGER full BEFORE UPDATE ON matches BEGIN SELECT RAISE(FAIL, 'disk is full'); END`, `DROP TRIGGER full`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			p := connect(t, standin.Start(t), dir)
			p.expect(start("5", 23), "23 chips left")
			db, err := sql.Open("sqlite", filepath.Join(dir, "parlor.db")+"?_busy_timeout=5000")
			if err != nil {
				t.Fatal(err)
			}
			defer db.Close()
			db.SetMaxOpenConns(1)
			if _, err := db.Exec(c.spoil); err != nil {
				t.Fatal(err)
			}
			p.expect(take("5", "1", 7), "Sorry")
			if _, err := db.Exec(c.mend); err != nil {
				t.Fatal(err)
			}
			p.expect(take("5", "1", 1), "22 chips left")
		})
	}
}

func TestMovesStandWhateverDiscordAnswers(t *testing.T) {
	t.Parallel()
	d := standin.Start(t)
	p := connect(t, d, t.TempDir())
	p.expect(start("5", bigPile), left(0))
	d.Fail(standin.Fault{Route: "/callback", Status: 429}, standin.Fault{Route: "/callback", Status: 502})
	p.expect(takeOne("5", 0), left(1))
	d.Fail(standin.Fault{Route: "/callback", Status: 403})
	if err := d.Dispatch(d.Encode(takeOne("5", 1))); err != nil {
		t.Fatal(err)
	}
	p.mustLog("HTTP 403")
	p.expect(takeOne("5", 2), left(3))
}

func TestRedeliveryAfterARestartCountsOnce(t *testing.T) {
	t.Parallel()
	d, dir := standin.Start(t), t.TempDir()
	p := connect(t, d, dir)
	p.expect(start("5", 23), "23 chips left")
	foul := take("5", "1", 0)
	foul.ID = d.ID(time.Now())
	p.expect(foul, "Strike 1 ")
	p.stop(os.Kill)
	p = connect(t, d, dir)
	p.expect(foul, "already")
	p.expect(take("5", "1", 0), "Strike 2 ")
}
