package e2e

import (
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestAnagramCommand(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "words"), []byte("\ufeffDirty\r\nroom\r\nroom\r\ndormitory\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "latin"), []byte("tee\nsee\n\xe9t\xe9\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for args, want := range map[string]string{
		"-words words -max-words 1 moor99":      "digits are left out\nroom\n",
		"-words latin tee":                      "line 3 is not UTF-8",
		"-words words -max-words 1 Dirty ROOM!": "dormitory\n",
		"-words missing x":                      "-words",
		"-max-words 0 x":                        "-max-words",
		"x -max-words 2":                        "flags and then a phrase",
		"2001":                                  "not a letter",
		"-language es-ES -max-words 1 labor":    "árbol\n",
		"-language PT -max-words 1 ano":         "não\n",
		"-language tlh x":                       "none of the languages",
		"-language de -words words x":           "give only one",
	} {
		out, err := command(t, dir, nil, strings.Fields("anagram "+args)...).CombinedOutput()
		if fails := !strings.HasSuffix(want, "\n"); fails != (err != nil) || !strings.Contains(string(out), want) {
			t.Errorf("%s: got %q, %v; want %q", args, out, err, want)
		}
	}
}

// BenchmarkAnagramPeers runs Parlor and Debian's an and wordplay in turn, as whole processes that write to a file.
func BenchmarkAnagramPeers(b *testing.B) {
	const words, runs, patience = "../games/anagram/data/words.txt", 5, "5"
	dir, parlor := b.TempDir(), program(b)
	b.Setenv("PATH", os.Getenv("PATH")+":/usr/games")
	for _, peer := range []string{"an", "wordplay"} {
		if _, err := exec.LookPath(peer); err != nil {
			b.Skip(err)
		}
	}
	seconds := func(args []string) float64 {
		out, err := os.Create(filepath.Join(dir, "out"))
		if err != nil {
			b.Fatal(err)
		}
		defer out.Close()
		cmd, began := exec.Command(args[0], args[1:]...), time.Now()
		cmd.Stdout = out
		if err := cmd.Run(); err != nil && args[0] == parlor {
			b.Fatal(err)
		}
		return time.Since(began).Seconds()
	}
	product, least := 1.0, math.Inf(1)
	for _, c := range [][2]string{{"statue of liberty", "4"}, {"william shakespeare", "4"}, {"the public art galleries", "3"}} {
		programs := [][]string{
			{parlor, "anagram", "-words", words, "-max-words", c[1], c[0]},
			{"timeout", patience, "an", "-d", words, "-l", c[1], c[0]}, // a cut-off run only flatters the peer
			{"wordplay", c[0], "-savid" + c[1], "-f", words},
			{parlor, "-version"},
		}
		var times [4][runs]float64
		for run := range runs {
			for i, program := range programs {
				times[i][run] = seconds(program)
			}
		}
		median := func(i int) float64 { return slices.Sorted(slices.Values(times[i][:]))[runs/2] }
		lead := min(median(1), median(2)) / median(0)
		b.Logf("%s/%s: parlor %.4f s (a bare start %.4f s), an %.2f s, wordplay %.2f s: %.0f times",
			c[0], c[1], median(0), median(3), median(1), median(2), lead)
		product, least = product*lead, min(least, lead)
	}
	b.ReportMetric(math.Cbrt(product), "times-faster")
	b.ReportMetric(least, "times-faster-at-least")
}

// BenchmarkAnagramHugeList reads the four million lines of Debian's wpolish.
func BenchmarkAnagramHugeList(b *testing.B) {
	const words = "/usr/share/dict/polish"
	if _, err := os.Stat(words); err != nil {
		b.Skip(err)
	}
	parlor := program(b)
	for b.Loop() {
		if out, err := exec.Command(parlor, "anagram", "-words", words, "-max-words", "2", "zażółć gęślą jaźń").Output(); err != nil || len(out) == 0 {
			b.Fatalf("%d bytes, and %v", len(out), err)
		}
	}
}

// BenchmarkAnagramRepeats reads Parlor's memory near the end of 20 million lines, which are four words over and over.
func BenchmarkAnagramRepeats(b *testing.B) {
	cmd := command(b, b.TempDir(), nil, "anagram", "-words", "/dev/stdin", "statue liberty tee ete")
	list, err := cmd.StdinPipe()
	if err = errors.Join(err, cmd.Start()); err != nil {
		b.Fatal(err)
	}
	defer func() { _, _ = list.Close(), cmd.Wait() }()
	lines := []byte(strings.Repeat("tee\nété\nstatue\nLiberty\n", 5000))
	for range 1000 {
		if _, err := list.Write(lines); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64((&process{tb: b, cmd: cmd}).residentMiB()), "MiB")
}
