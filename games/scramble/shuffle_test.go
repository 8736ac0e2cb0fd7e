package scramble

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestEveryPuzzleShufflesIntoNoWord(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for language := range lexicons {
		x := In(language)
		for _, word := range everyPuzzle(x) {
			order := x.Shuffle(word, random)
			// A word of few different letters, such as nennen, has no order that is far from it.
			tolerated := flawless
			if len(slices.Compact([]rune(Rack(word)))) <= 3 {
				tolerated = nearlyTheAnswer
			}
			if x.Judge(word, order).Verdict != NotAWord || order != strings.ToLower(order) || x.flawOf(order, x.right(word)) > tolerated {
				t.Errorf("%s: %q is shuffled to %q", language, word, order)
			}
		}
	}
}

func TestWhatIsWrongWithAnOrder(t *testing.T) {
	for _, c := range []struct {
		word, order string
		want        flaw
	}{
		{"listen", "nsltie", flawless},
		{"listen", "listen", spellsAWord},
		{"listen", "tinsel", spellsAWord},
		{"listen", "lnetsi", nearlyTheAnswer}, // the first letter
		{"listen", "tenisl", nearlyTheAnswer}, // a run
		{"listen", "eiltsn", nearlyTheAnswer}, // half in place
		{"listen", "netsil", nearlyTheAnswer}, // backwards
		{"shirt", "rshit", offends},
		{"class", "lassc", offends},
	} {
		if got := In("en").flawOf(c.order, In("en").right(c.word)); got != c.want {
			t.Errorf("%q for %q has flaw %d, want %d", c.order, c.word, got, c.want)
		}
	}
}

func TestShuffleSettlesForTheMildestFlaw(t *testing.T) {
	if got := In("en").Shuffle("aaaab", rand.New(rand.NewPCG(1, 2))); got == "aaaab" || Rack(got) != "aaaab" {
		t.Errorf("the order is %q", got)
	}
}

func TestShuffleKeepsAccentsOnTheirLetters(t *testing.T) {
	if got := In("en").Shuffle("Sen\u0303al", rand.New(rand.NewPCG(1, 2))); !strings.Contains(got, "ñ") || Rack(got) != Rack("senal") {
		t.Errorf("the order is %q", got)
	}
}

func BenchmarkShuffle(b *testing.B) {
	x, random := In("en"), rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		x.Shuffle("triangle", random)
	}
}
