//go:build unix

package e2e

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"parlor/internal/pgtest"
	"parlor/internal/standin"
)

// freezeInATransaction stops a busy process at a moment when it has games locked.
func freezeInATransaction(t *testing.T, p *process, url string) {
	db := openDatabase(t, "pgx", url)
	standin.Await(t, time.Minute, "a freeze inside a transaction", func() (caught bool) {
		_ = p.cmd.Process.Signal(syscall.SIGSTOP)
		time.Sleep(50 * time.Millisecond) // for the server to finish what it was sent
		if err := db.QueryRow(`SELECT EXISTS (SELECT 1 FROM pg_locks JOIN pg_stat_activity USING (pid)
			WHERE relation = 'matches'::regclass AND mode = 'RowExclusiveLock' AND state = 'idle in transaction'
				AND state_change < now() - interval '40 ms')`).Scan(&caught); err != nil {
			t.Fatal(err)
		}
		if !caught {
			_ = p.cmd.Process.Signal(syscall.SIGCONT)
		}
		return caught
	})
}

func TestFrozenReplicaHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	for _, route := range []string{"direct", "pgbouncer"} {
		t.Run(route, func(t *testing.T) {
			t.Parallel()
			d, direct := standin.Start(t), pgtest.URL(t)
			url := direct
			if route == "pgbouncer" {
				url = pgtest.Pooled(t, direct)
			}
			replicas := serveHTTP(t, d, 2, "DATABASE_URL="+url)
			frozen, other := replicas[0], replicas[1]

			const tables = 4
			playing, stop := context.WithCancel(t.Context())
			var players sync.WaitGroup
			for table := range tables {
				frozen.expect(start(fmt.Sprint(table), bigPile), left(0))
				players.Go(func() {
					for moves := 0; playing.Err() == nil; moves++ {
						_, _ = d.Ask(playing, takeOne(fmt.Sprint(table), moves), frozen.deliver) // the last gets no answer
					}
				})
			}
			freezeInATransaction(t, frozen, direct)
			stop()

			hurried := start("9", 23)
			hurried.Options["clock"] = 2
			other.expect(hurried, "23 chips left")
			for table := range tables {
				if call := other.expect(standin.Interaction{From: "1", Channel: fmt.Sprint(table), Command: "chips resign"}, ""); call.Private() {
					t.Errorf("table %d: %s", table, call.Content)
				}
			}
			standin.Await(t, time.Minute, "a post by the clock", func() bool { return len(d.Calls("/channels/9/messages")) > 0 })

			// What it was saving is lost, was never announced, and does not bring a game back.
			_ = frozen.cmd.Process.Signal(syscall.SIGCONT)
			players.Wait()
			for table := range tables {
				frozen.expect(start(fmt.Sprint(table), 23), "23 chips left")
			}
			if strings.Contains(other.log(), "ERROR") {
				t.Error("the other replica logged an error")
			}
		})
	}
}
