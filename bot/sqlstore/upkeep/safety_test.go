package upkeep

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"parlor/bot/sqlstore"
	"parlor/bot/sqlstore/engine"
	"parlor/bot/sqlstore/migrations"
)

func TestTransferRefusesAnIdleBotUntilItStops(t *testing.T) {
	t.Parallel()
	eachDatabase(t, func(t *testing.T, from string) {
		t.Parallel()
		bot, to := start(t, from), filepath.Join(t.TempDir(), "copy.db")
		wantError(t, "beside a bot", errorOf(Transfer(t.Context(), from, to)), engine.ErrInUse)
		wantFiles(t, filepath.Dir(to))
		wantError(t, "the bot", bot.Ping(t.Context()), nil)
		wantError(t, "Examine", errorOf(Examine(t.Context(), from)), nil)
		check(0, bot.Close())(t)
		wantError(t, "after it", errorOf(Transfer(t.Context(), from, to)), nil)
	})
}

func TestBotThatStartsDuringATransferIsRefusedOrStopsIt(t *testing.T) {
	t.Parallel()
	eachDatabase(t, func(t *testing.T, from string) {
		t.Parallel()
		check(0, start(t, from).Close())(t)
		origin, target := check(engine.Locate(from))(t), check(engine.Locate(filepath.Join(t.TempDir(), "copy.db")))(t)
		claim := check(origin.Claim(t.Context(), migrations.All(), check(checkEnds(t.Context(), origin, target))(t)))(t)
		defer claim.Close()
		started := make(chan error, 1)
		go func() {
			bot, err := sqlstore.Open(t.Context(), from)
			if err == nil {
				err = bot.Close()
			}
			started <- err
		}()
		if origin.Kind == engine.SQLite {
			if err := <-started; !strings.Contains(fmt.Sprint(err), "parlor transfer") {
				t.Errorf("the bot's start gave %v", err)
			}
			return
		}
		deadline := time.Now().Add(time.Minute)
		for claim.CheckAlone(t.Context()) == nil {
			if time.Now().After(deadline) {
				t.Error("the claim did not notice the bot within a minute")
				break
			}
			time.Sleep(10 * time.Millisecond)
		}
		wantError(t, "the copy", errorOf(fill(t.Context(), target, claim, claim)), engine.ErrInUse)
		claim.Close()
		wantError(t, "the bot's start", <-started, nil)
	})
}

func TestCopyBesideAnotherFilesWALIsRefusedAndLeft(t *testing.T) {
	live, copies := filepath.Join(t.TempDir(), "live.db"), t.TempDir()
	release(t, 2, live)
	check(0, Backup(t.Context(), live, filepath.Join(copies, "backup")))(t)
	check(Transfer(t.Context(), live, filepath.Join(copies, "transfer")))(t)
	start(t, live)
	execute(t, live, `INSERT INTO receipts VALUES ('only in the WAL', 0)`)
	wal := check(os.ReadFile(live + "-wal"))(t)
	for _, file := range []string{filepath.Join(copies, "backup"), filepath.Join(copies, "transfer"), live} {
		path, content := filepath.Join(t.TempDir(), "parlor.db"), check(os.ReadFile(file))(t)
		check(0, errors.Join(os.WriteFile(path, content, 0o600), os.WriteFile(path+"-wal", wal, 0o600)))(t)
		if file == live { // as after a crash
			if start(t, path); !strings.Contains(fmt.Sprint(dump(t, path)), "only in the WAL") {
				t.Error("a file's own WAL was not applied")
			}
			continue
		}
		for _, err := range []error{
			errorOf(sqlstore.Open(t.Context(), path)), errorOf(Examine(t.Context(), path)),
			Backup(t.Context(), path, path+"2"), errorOf(Transfer(t.Context(), path, path+"2")),
		} {
			if !strings.Contains(fmt.Sprint(err), "parlor.db-wal") {
				t.Errorf("%s: got %v", file, err)
			}
		}
		if !bytes.Equal(check(os.ReadFile(path))(t), content) || !bytes.Equal(check(os.ReadFile(path+"-wal"))(t), wal) {
			t.Errorf("%s was changed", file)
		}
		wantFiles(t, filepath.Dir(path), "parlor.db", "parlor.db-wal")
	}
}

func TestOnlyTheOwnerCanReadTheFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("files have no modes")
	}
	folder := t.TempDir()
	in := func(name string) string { return filepath.Join(folder, name) }
	release(t, 2, in("old.db"))
	check(0, os.Chmod(in("old.db"), 0o644))(t)
	check(Transfer(t.Context(), in("old.db"), in("transfer.db")))(t)
	start(t, in("old.db"))
	start(t, in("new.db"))
	check(0, Backup(t.Context(), in("new.db"), in("backup.db")))(t)
	for _, name := range strings.Fields("old.db old.db-wal old.db-shm new.db new.db-wal new.db-shm transfer.db backup.db") {
		if mode := check(os.Stat(in(name)))(t).Mode(); mode != 0o600 {
			t.Errorf("%s is %v", name, mode)
		}
	}
}

func TestNextCopyRemovesOnlyAbandonedOnes(t *testing.T) {
	for name, next := range map[string]func(ctx context.Context, from, to string) error{
		"backup":   Backup,
		"stream":   func(ctx context.Context, from, _ string) error { return Stream(ctx, from, io.Discard) },
		"transfer": func(ctx context.Context, from, to string) error { return errorOf(Transfer(ctx, from, to)) },
	} {
		t.Run(name, func(t *testing.T) {
			folder, scratch := t.TempDir(), t.TempDir()
			t.Setenv("TMPDIR", scratch)
			from := filepath.Join(folder, "parlor.db")
			release(t, 2, from)
			var running []partial
			for _, parent := range []string{folder, os.TempDir()} {
				check(0, check(newPartial(parent))(t).lock.Close())(t) // as its death would
				check(0, os.WriteFile(filepath.Join(parent, partialPrefix+"1-wal"), nil, 0o600))(t)
				running = append(running, check(newPartial(parent))(t))
			}
			check(0, next(t.Context(), from, filepath.Join(t.TempDir(), "copy.db")))(t)
			for _, p := range running {
				wantFiles(t, p.folder, "copy", "lock")
				p.remove()
			}
			wantFiles(t, folder, "parlor.db")
			wantFiles(t, scratch)
		})
	}
}
