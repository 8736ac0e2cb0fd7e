package anagram

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func nextOffers(ctx context.Context, t testing.TB, l *Language, q NextQuery) []Offer {
	t.Helper()
	q.Limit = 60
	offers, err := l.Next(ctx, q)
	if err != nil {
		t.Fatalf("%q after %q: %v", q.Phrase, q.Words, err)
	}
	return offers.Words
}

func offered(offers []Offer) (words []string) {
	for _, offer := range offers {
		words = append(words, offer.Word)
	}
	return words
}

func TestLettersLeft(t *testing.T) {
	for words, want := range map[string]string{"": "iijmmnoorrs", "Mr Mojo": "iinrs", " MR.  Möjo!": "iinrs", "Mr Mojo Risin’": ""} {
		got, err := Draft{phrase(t, "Jim Morrison"), words}.Left()
		if got != want || err != nil {
			t.Errorf("%q leaves %q (%v), want %q", words, got, err, want)
		}
	}
	for _, words := range []string{"jim morrison", "Morrison, Jim", "MorrisonJim", "son Jim Morri", "j i m m o r r i s o n"} {
		if _, err := (Draft{phrase(t, "Jim Morrison"), words}).Left(); !errors.Is(err, ErrNotRearranged) {
			t.Errorf("%q gave %v", words, err)
		}
	}
	_, err := Draft{phrase(t, "Jim Morrison"), "Mr Mojo rising"}.Left()
	if lacking, ok := errors.AsType[IncludeError](err); !ok || !slices.Equal(lacking.Missing, []Letter{"g"}) {
		t.Errorf("a missing g gave %v", err)
	}
}

// Every other draft gets no time after its first step, as on an overloaded machine.
func TestOffersAlwaysEndInAnAnagram(t *testing.T) {
	const seed = 29
	random := rand.New(rand.NewPCG(seed, 0))
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, tag := range []string{"en", "es", "fr", "de", "pt-BR"} {
		l := In(tag)
		d := l.dictionary()
		finished := 0
		for round := range 16 {
			text := d.key(random.IntN(d.size())) + " " + d.key(random.IntN(d.size()))
			q := NextQuery{Draft: Draft{Phrase: phrase(t, text[:min(len(text), 22)])}}
			offers := nextOffers(t.Context(), t, l, q)
			for len(offers) > 0 {
				choice := offers[random.IntN(len(offers))]
				key, _ := fold(choice.Word)
				unkind := d.unkind[d.spelledAs(choice.Word)] && len(key) < len(q.Phrase.letters())
				if !l.Offers(choice.Word) || unkind || slices.Contains(q.Phrase.words, key) {
					t.Errorf("seed %d, %s: %q was offered for %q", seed, tag, choice.Word, q.Phrase)
				}
				q.Words += " " + choice.Word
				q.Known = choice.Rest
				offers = nextOffers([]context.Context{t.Context(), ended}[round%2], t, l, q)
			}
			if q.Words == "" {
				continue
			}
			finished++
			if !Check(q.Phrase.String(), q.Words) {
				t.Errorf("seed %d, %s: %q ends at %q", seed, tag, q.Phrase, q.Words)
			}
		}
		if finished < 12 {
			t.Errorf("seed %d, %s: only %d texts had offers", seed, tag, finished)
		}
	}
}

func TestFirstOffersAreVariedWordsOfSubstance(t *testing.T) {
	for _, text := range []string{"Clint Eastwood", "the public art galleries", "William Shakespeare"} {
		words := offered(nextOffers(t.Context(), t, In("en"), NextQuery{Draft: Draft{Phrase: phrase(t, text)}}))[:12]
		stems := map[string]int{}
		for _, word := range words {
			stem := word[:min(4, len(word))]
			stems[stem]++
			if len(word) < 3 || word == "the" || stems[stem] > 2 {
				t.Errorf("%s is offered %q among %q", text, word, words)
			}
		}
	}
}

func TestOffersNeverRepeatThePhraseOrTellASecret(t *testing.T) {
	for _, test := range []struct{ text, words, secret, want, never string }{
		{"bedroom", "bed", "", "moor", "room"},
		{"dormitory", "", "ytrid", "roomy", "dirty"},
	} {
		q := NextQuery{Draft: Draft{phrase(t, test.text), test.words}, Secret: []string{test.secret}}
		words := offered(nextOffers(t.Context(), t, In("en"), q))
		if !slices.Contains(words, test.want) || slices.Contains(words, test.never) {
			t.Errorf("%+v is offered %q", test, words)
		}
	}
}

// BenchmarkBuildStep times a first step, which has the most letters and so is the slowest. Its texts are 25 letters of
// random words that phrases may use.
func BenchmarkBuildStep(b *testing.B) {
	for _, tag := range []string{"en", "es", "fr", "de", "pt-BR"} {
		b.Run(tag, func(b *testing.B) {
			d := In(tag).dictionary()
			random := rand.New(rand.NewPCG(1, 0))
			var slowest time.Duration
			for b.Loop() {
				var text string
				for len(text) < 25 {
					word := random.IntN(d.size())
					if !d.unkind[word] {
						text += d.key(word)
					}
				}
				began := time.Now()
				nextOffers(b.Context(), b, In(tag), NextQuery{Draft: Draft{Phrase: phrase(b, text[:25])}})
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
