package scramble

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestJudgeTakesTextAsTyped(t *testing.T) {
	right := func(word string) Judgement { return Judgement{Verdict: Right, Word: word} }
	other := func(extra, missing string) Judgement {
		letters := func(text string) []string { return append([]string(nil), strings.Fields(text)...) }
		return Judgement{Verdict: OtherLetters, Extra: letters(extra), Missing: letters(missing)}
	}
	for _, c := range []struct {
		word, guess string
		want        Judgement
	}{
		{"listen", "listen", right("listen")},
		{"listen", "  LISTEN\r\n", right("listen")},
		{"listen", "“Silent!”", right("silent")},
		{"listen", "**tinsel**", right("tinsel")},
		{"listen", "L I S T E N", right("listen")},
		{"listen", "\u00a0lis\u200bten", right("listen")},
		{"listen", "lísten", right("listen")},
		{"listen", "liste\u0301n", right("listen")},
		{"listen", "inlets", right("inlets")},
		{"recent", "centre", right("centre")},
		{"recent", "center", right("center")},
		{"result", "lustre", right("lustre")},
		{"regime", "emigre", right("émigré")},
		{"tinker", "tinker", right("tinker")},
		{"earth", "harte", right("Harte")},
		{"listen", "", Judgement{Verdict: NoLetters}},
		{"listen", " ?! 🎲", Judgement{Verdict: NoLetters}},
		{"listen", "netsil", Judgement{Verdict: NotAWord}},
		{"listen", "list", other("", "e n")},
		{"listen", "listens", other("s", "")},
		{"listen", "Lizard", other("a d r z", "e n s t")},
		{"listen", "l1sten", other("1", "i")},
	} {
		if got := In("en").Judge(c.word, c.guess); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%q for %q is %+v, want %+v", c.guess, c.word, got, c.want)
		}
	}
}

func TestJudgeAnswersInTheDictionarysSpelling(t *testing.T) {
	x := newLexicon("en", nil, nil, []string{"côté", "côte", "straße", "señal"})
	for _, c := range []struct{ word, guess, want string }{
		{"côté", "cote", "côté"},
		{"côté", "CÔTE", "côte"},
		{"straße", "STRASSE", "straße"},
		{"señal", "senal", "señal"},
	} {
		if got := x.Judge(c.word, c.guess); got.Verdict != Right || got.Word != c.want {
			t.Errorf("%q for %q is %+v, want %q", c.guess, c.word, got, c.want)
		}
	}
}

func TestAnOffensiveWordIsNeverRight(t *testing.T) {
	x := newLexicon("en", nil, nil, []string{"spine", "snipe", "penis"})
	if got := x.Judge("spine", "penis"); got.Verdict != NotAWord {
		t.Errorf("it is judged %+v", got)
	}
	if got := strings.Join(x.right("spine"), " "); got != "spine snipe" {
		t.Errorf("the answers are %s", got)
	}
}

func TestNamesAndElisionsAreRightButNotShown(t *testing.T) {
	for _, c := range []struct{ language, word, guess, shown string }{
		{"en", "stake", "keats", "steak"},
		{"fr", "larme", "l’amer", ""},
		{"de", "lager", "regal", "Regal"},
	} {
		x := newLexicon(c.language, nil, nil, []string{"steak", "Keats", "l'amer", "Regal"})
		if shown := strings.Join(x.AlsoRight(c.word, c.word), " "); x.Judge(c.word, c.guess).Verdict != Right || shown != c.shown {
			t.Errorf("%+v: shows %s, and judges %+v", c, shown, x.Judge(c.word, c.guess))
		}
	}
}

func BenchmarkJudge(b *testing.B) {
	x := In("en")
	for b.Loop() {
		x.Judge("listen", "Silent")
	}
}

func TestLigaturesAreTwoTiles(t *testing.T) {
	x := newLexicon("en", []string{"œuvré", "straße"}, nil, []string{"œuvré", "straße"})
	for word, c := range map[string]struct{ guess, opening string }{"œuvré": {"OEUVRE", "oeuvr"}, "straße": {"strasse", "stras"}} {
		tiles := []rune(x.Shuffle(word, rand.New(rand.NewPCG(1, 2))))
		if len(tiles) != len(c.guess) || !slices.Contains(x.Puzzles(len(tiles)), word) {
			t.Errorf("%s has the tiles %q", word, tiles)
		}
		if got := x.Judge(word, c.guess); got.Verdict != Right || got.Word != word {
			t.Errorf("%s is judged %+v", c.guess, got)
		}
		if got := Opening(word, 5); got != c.opening {
			t.Errorf("%s opens with %s", word, got)
		}
	}
}

func TestGuessesAsNativesTypeThem(t *testing.T) {
	for _, c := range []struct{ language, word, guess, want string }{
		{"es", "señal", "SENAL", "señal"},
		{"fr", "leçon", "lecon", "leçon"},
		{"fr", "coure", "coeur", "cœur"},
		{"de", "Hände", "hande", "Hände"},
		{"de", "Hände", "HAENDE", "Hände"},
		{"de", "Masse", "maße", "Maße"},
		{"de", "Masse", "MASSE", "Masse"},
		{"de", "Hande", "hände", "Hände"},
		{"fr", "maïs", "maies", ""},
	} {
		x := newLexicon(c.language, nil, nil, []string{"cœur", "Maße", "Hände"})
		if got := x.Judge(c.word, c.guess); got.Word != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestAnUnusedTileKeepsItsAccent(t *testing.T) {
	if got := In("es").Judge("niñez", "nizé"); !slices.Equal(got.Missing, []string{"ñ"}) || len(got.Extra) > 0 {
		t.Errorf("got %+v", got)
	}
}

func TestAtMostThreeCommonAndKindWordsAreShownAsAlsoRight(t *testing.T) {
	for _, c := range []struct{ language, word, hidden string }{
		{"en", "sphere", "herpes"}, {"en", "listen", "inlets"}, {"es", "cráneo", "cornea"},
	} {
		x := In(c.language)
		shown := x.AlsoRight(c.word, c.word)
		if len(shown) > 3 || slices.Contains(shown, c.hidden) || x.Judge(c.word, c.hidden).Verdict != Right {
			t.Errorf("%s shows %q, and judges %s as %+v", c.word, shown, c.hidden, x.Judge(c.word, c.hidden))
		}
	}
}
