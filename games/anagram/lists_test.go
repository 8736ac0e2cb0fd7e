package anagram

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestStereotypesStayOutOfPhrases(t *testing.T) {
	for tag, c := range map[string]struct{ unkind, harmless string }{
		"en":    {"jail jailed illegal drugs deported ransom greed lazier sleazy filthy fool mosque pray boar apes", "evil mad cured rates"},
		"es":    {"cárcel robaron ilegales avaro perezosa sucio mezquita rezando monos", "malo loco deporte oro"},
		"fr":    {"prison volaient clandestins radin paresseuse sales mosquée singes", "mal fou volant"},
		"de":    {"Knast gestohlen illegale gierig faulen dreckig Moschee Hunde", "böse verrückt Drogerie"},
		"pt-BR": {"cadeia roubaram ilegais avarento preguiçosa sujo mesquita cachorros", "mau louco vermelho ferro"},
	} {
		d := In(tag).dictionary()
		for want, words := range map[bool]string{true: c.unkind, false: c.harmless} {
			for spelling := range strings.FieldsSeq(words) {
				word := d.spelledAs(spelling)
				if word == unlisted || !d.offers(word) || d.unkind[word] != want {
					t.Errorf("%s: %q should be offered alone, with unkind = %v", tag, spelling, want)
				}
			}
		}
	}
}

func TestRareFormsOfBlockedWordsAreNotOffered(t *testing.T) {
	for _, c := range []struct{ tag, text, word string }{
		{"en", "old side", "dildoes"},
		{"es", "engreído", "negroide"},
		{"fr", "baton", "nabot"},
		{"de", "gute leira", "Gauleiter"},
		{"pt-BR", "separador", "esporrada"},
	} {
		found := must(In(c.tag).Search(t.Context(), Query{Phrase: phrase(t, c.text), MaxWords: 1, Limit: 100}))
		if In(c.tag).dictionary().spelledAs(c.word) == unlisted || slices.Contains(found.Anagrams, c.word) {
			t.Errorf("%s: %q should be listed but not among %q", c.tag, c.word, found.Anagrams)
		}
	}
}

func TestAbbreviationsAreSpelledAsPeopleWriteThem(t *testing.T) {
	const rarest = 6 // about that of "tinsel"
	for _, want := range listed(string(must(os.ReadFile("data/abbreviations.txt")))) {
		if got := search(t, "qq"+want, Query{Inside: true, Limit: 100}); !slices.Contains(got, want) {
			t.Errorf("%q is not among %q", want, got)
		}
		if rarity := Rarity(strings.ToLower(want)); rarity > rarest {
			t.Errorf("%q has the rarity %v", want, rarity)
		}
	}
	if got := search(t, "vet host", Query{Limit: 25}); !slices.Contains(got, "those TV") {
		t.Errorf("no phrase has TV: %q", got)
	}
}

// Letters with hardly a vowel, as in Mark Smith, do get many, since little else fits them.
func TestAbbreviationsDoNotFillThePage(t *testing.T) {
	abbreviations := listed(string(must(os.ReadFile("data/abbreviations.txt"))))
	for _, name := range []string{"Patrick Murphy", "Mike Scott", "David Greenberg", "Kim Min Soo", "Emma Schneider"} {
		words := strings.Fields(strings.Join(search(t, name, Query{Limit: 25}), " "))
		words = slices.DeleteFunc(words, func(word string) bool { return !slices.Contains(abbreviations, word) })
		if len(words) > 5 {
			t.Errorf("25 anagrams of %s have %q", name, words)
		}
	}
}
