package daily

import (
	"slices"
	"strings"
	"testing"

	"parlor/games/scramble"
)

func footholdOf(language, word string) Foothold {
	return Word{Lexicon: scramble.In(language), Answer: word, language: language}.Why()
}

func TestAFootholdFitsItsWord(t *testing.T) {
	for _, c := range []struct {
		language, word  string
		kind            FootholdKind
		letters, second string
	}{
		{"en", "wildlife", Compound, "wild", "life"},
		{"en", "dreadful", RootAndAffix, "dread", "ful"},
		{"en", "position", CommonEnding, "tion", ""},
		{"en", "mosquito", Cluster, "qu", ""},
		{"en", "walrus", Consonants, "w_lr_s", ""},
		{"de", "Parkhaus", Compound, "park", "haus"},
		{"es", "edición", CommonEnding, "ción", ""},
		{"es", "verano", Syllables, "ve·ra·no", ""},
		{"fr", "oiseau", CommonEnding, "eau", ""},
		{"pt-BR", "agulha", Cluster, "lh", ""},
	} {
		if got := footholdOf(c.language, c.word); got.Kind != c.kind || got.Letters != c.letters || got.Second != c.second {
			t.Errorf("%s has %+v", c.word, got)
		}
	}
}

// With -v, this lists every word with its foothold.
func TestEveryWordHasATrueFoothold(t *testing.T) { inEveryLanguage(t, everyWordHasATrueFoothold) }

func everyWordHasATrueFoothold(t *testing.T, language string) {
	lexicon := scramble.In(language)
	common, words := Word{Lexicon: lexicon}.commonWords(), slices.Concat(lexicon.Daily(6), lexicon.Daily(7), lexicon.Daily(8))
	kinds := map[FootholdKind]int{}
	for _, word := range words {
		why := footholdOf(language, word)
		kinds[why.Kind]++
		t.Log(word, why)
		word, example := strings.ToLower(word), strings.ToLower(why.Example)
		shared := func(has func(word, part string) bool) bool {
			return has(word, why.Letters) && has(example, why.Letters) && slices.Contains(common, why.Example)
		}
		var holds bool
		switch why.Kind {
		case Compound, RootAndAffix:
			holds = why.Letters+why.Second == word
		case CommonEnding:
			holds = shared(strings.HasSuffix)
		case CommonBeginning:
			holds = shared(strings.HasPrefix)
		case Cluster, DoubleLetter:
			holds = shared(strings.Contains)
		case Syllables:
			holds = strings.ReplaceAll(why.Letters, "·", "") == word && strings.Count(why.Letters, "·") >= 2
		case Consonants:
			holds = len([]rune(why.Letters)) == len([]rune(word)) && !strings.ContainsAny(why.Letters, "aeiouáéóãü")
		}
		if !holds || lexicon.Offensive(why.Second) || why.Kind < Syllables && lexicon.Offensive(why.Letters) {
			t.Errorf("%s has %+v", word, why)
		}
	}
	if t.Logf("words by kind: %v", kinds); kinds[Consonants]*4 > len(words) {
		t.Errorf("%d of %d words have only their consonants to go by", kinds[Consonants], len(words))
	}
	for compound := range strings.FieldsSeq(strings.ReplaceAll(partsIn()[language].Compounds, "+", "")) {
		if !slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, compound) }) {
			t.Errorf("%s is not one of the daily's words", compound)
		}
	}
}

func TestWordAnswerIsTheWords(t *testing.T) {
	for _, language := range []string{"en", "de", "es", "fr", "pt-BR", "it"} {
		for day := Day(1); day <= eightWeeks; day++ {
			if got, want := day.WordAnswer(language), day.Word(language).Answer; got != want {
				t.Errorf("day %d in %s: %s, want %s", day, language, got, want)
			}
		}
	}
}
