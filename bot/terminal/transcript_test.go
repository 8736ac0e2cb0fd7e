package terminal

import (
	"errors"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"parlor/bot/sqlstore"
	"parlor/commands"
	"parlor/internal/locale"
	"parlor/internal/play"
)

var update = flag.Bool("update", false, "rewrite the transcripts from their inputs")

// A transcript is a conversation under a fixed seed and clock. Lines that start with "> " are typed,
// and one such as "~ 30s" lets that much time pass. One that is named for a language is in that language.
func TestTranscripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) == 0 {
		t.Fatal("no transcripts")
	}
	for _, language := range locale.Languages()[1:] {
		if !slices.Contains(paths, filepath.Join("testdata", string(language)+".txt")) {
			t.Errorf("%s has no transcript", language)
		}
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			want, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			got := converse(t, locale.Of(strings.TrimSuffix(filepath.Base(path), ".txt")), string(want))
			if *update {
				if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
					t.Fatal(err)
				}
			} else if diff := cmp.Diff(string(want), got); diff != "" {
				t.Errorf("if this change is meant, run the test with -update:\n%s", diff)
			}
		})
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func converse(t *testing.T, language locale.Language, transcript string) string {
	store, err := sqlstore.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	clock := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	now := func() time.Time { return clock }
	core := play.New(play.Options{Store: store, Now: now, Random: rand.NewPCG(1, 2)}, commands.Features(commands.Links{})...)

	var screen strings.Builder
	lines := strings.SplitAfter(transcript, "\n")
	var playground *Playground
	keyboard := readerFunc(func(p []byte) (int, error) {
		deliver := func() error { return core.Deliver(t.Context(), play.Shard{}, playground.Deliver) }
		if err := deliver(); err != nil {
			return 0, err
		}
		for len(lines) > 0 {
			line := lines[0]
			lines = lines[1:]
			if typed, is := strings.CutPrefix(line, "> "); is {
				screen.WriteString(line)
				clock = clock.Add(time.Millisecond)
				return copy(p, typed), nil
			}
			if pause, err := time.ParseDuration(strings.TrimSpace(strings.TrimPrefix(line, "~"))); err == nil {
				screen.WriteString(line)
				for end := clock.Add(pause); clock.Before(end); {
					clock = clock.Add(play.SweepInterval)
					if err := errors.Join(core.Sweep(t.Context(), play.Shard{}), deliver()); err != nil {
						return 0, err
					}
				}
			}
		}
		return 0, io.EOF
	})
	pictures := t.TempDir()
	playground = Open(Options{In: keyboard, Out: &screen, Now: now, Pictures: pictures, Language: language}, core)
	if err := playground.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(screen.String(), pictures+string(filepath.Separator), "")
}
