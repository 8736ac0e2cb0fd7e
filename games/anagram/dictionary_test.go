package anagram

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestEnglishFilesAgree(t *testing.T) {
	d := english()
	if len(d.vectors) != d.size()*dimensions/2 || len(d.model.pairs) != pairSize*uint24At(d.model.records, d.size()*recordSize) {
		t.Error("the vectors or the model belong to another list")
	}
	for word := range d.size() {
		key := d.key(word)
		if standard := d.standard(word); standard == unlisted || tally(d.key(standard)) != tally(key) {
			t.Errorf("%s is the variant of no word with its letters", key)
		}
	}
	// Both words lie beyond what 16 bits can number.
	if cost := d.model.pairing(d.likeliest("washington"), d.likeliest("university")); d.likeliest("washington") < 1<<16 || cost >= 0 {
		t.Errorf("a well-known pair costs %d", cost)
	}
}

func TestRarity(t *testing.T) {
	if its := Rarity("its"); Rarity("zork") != 9.5 || its <= Rarity("the") || its*100 <= float64(english().cost(english().likeliest("its"))) {
		t.Errorf("its has %v, which should be its own rarity and not that of it's", its)
	}
}

func TestSpellings(t *testing.T) {
	for name, c := range map[string]struct {
		text      string
		query     Query
		has, lack []string
	}{
		"words that share letters":       {"sit", Query{}, []string{"it's", "its"}, nil},
		"a name and its twin":            {"karm", Query{}, []string{"mark", "Mark"}, nil},
		"a place with a rarer twin":      {"ajnap", Query{}, []string{"Japan"}, nil},
		"O opens its phrase":             {"drool", Query{}, []string{"O lord"}, []string{"lord O"}},
		"a place":                        {"pairs", Query{}, []string{"Paris"}, nil},
		"accents":                        {"face", Query{}, []string{"café"}, nil},
		"both sides of the Atlantic":     {"brief", Query{}, []string{"fibre", "fiber"}, nil},
		"not itself, respelled":          {"It’s", Query{}, []string{"sit"}, []string{"its", "it's"}},
		"nor itself in British":          {"center", Query{}, []string{"recent"}, []string{"centre"}},
		"short contractions":             {"di", Query{}, []string{"I'd"}, []string{"id"}},
		"the spelling that reads":        {"sit nice", Query{Limit: 1000}, []string{"it's nice"}, []string{"its nice", "nice its"}},
		"the usual case":                 {"jo hen ard", Query{}, []string{"dear John"}, []string{"dear john"}},
		"exclusion by letters":           {"sit", Query{Exclude: "ITS"}, nil, []string{"it's", "its"}},
		"included in its own case":       {"pairs", Query{Include: "PARIS"}, []string{"PARIS"}, nil},
		"included as typed":              {"llew", Query{Include: "We’ll"}, []string{"We’ll"}, []string{"well"}},
		"blocked in any spelling":        {"hower", Query{}, nil, []string{"whore", "who're"}},
		"unkind in a phrase":             {"like lamb", Query{}, nil, []string{"kill beam", "beam kill"}},
		"unkind alone":                   {"knead", Query{}, []string{"naked"}, nil},
		"unkind inside":                  {"skill", Query{Inside: true}, []string{"kill"}, nil},
		"unkind but included":            {"like lamb", Query{Include: "kill"}, []string{"kill beam"}, nil},
		"unkind but in the text":         {"kill mabe", Query{}, []string{"kill beam"}, nil},
		"unkind beside an included word": {"like lamb", Query{Include: "beam"}, nil, []string{"kill beam", "beam kill"}},
		"not split":                      {"DarkKnight", Query{}, nil, []string{"dark knight", "knight dark"}},
		"not joined":                     {"house boat", Query{}, []string{"boathouse"}, []string{"houseboat"}},
		"split in another order":         {"meal for one", Query{}, []string{"for me alone"}, nil},
		"not split elsewhere":            {"now here", Query{}, []string{"when ore"}, []string{"nowhere", "no where", "where no"}},
		"loose letters":                  {"n e t s i l", Query{}, []string{"listen"}, nil},
		"a rare word":                    {"orehrepus", Query{}, []string{"superhero"}, nil},
		"an abbreviation that is a word": {"pap", Query{}, []string{"app"}, nil},
		"a brand":                        {"fiwi", Query{}, []string{"WiFi"}, nil},
		"O and lo":                       {"loo", Query{Inside: true}, []string{"O", "lo"}, nil},
		"a rare slur":                    {"knobhu", Query{}, nil, []string{"bohunk"}},
		"a blank":                        {"uzzle", Query{Blanks: 1, Exclude: "muzzle"}, []string{"puzzle", "guzzle"}, []string{"muzzle"}},
		"a blank must be used":           {"liste", Query{Blanks: 1}, []string{"listen"}, []string{"tiles"}},
		"inside":                         {"this", Query{Inside: true}, []string{"hits", "it's", "I"}, []string{"this", "shit", "ti"}},
		"inside, with blanks":            {"qz", Query{Inside: true, Blanks: 2}, []string{"quiz", "zoo"}, []string{"cat"}},
	} {
		got := search(t, c.text, c.query)
		offered := func(text string) bool { return slices.Contains(got, text) }
		if slices.ContainsFunc(c.has, func(text string) bool { return !offered(text) }) || slices.ContainsFunc(c.lack, offered) {
			t.Errorf("%s: want %q and not %q in %q", name, c.has, c.lack, got)
		}
	}
}

func TestRareWordsDoNotCrowdOutCommonOnes(t *testing.T) {
	d, rare := english(), 0
	for _, name := range []string{"Laura Carter", "Priya Patel", "Peter Stewart", "Mohammed Ali"} {
		for _, key := range strings.Fields(strings.Join(search(t, name, Query{Limit: 25}), " ")) {
			rare += int(oneIf(d.model.level(d.spelledAs(key)) > familiarLevel))
		}
	}
	if rare > 6 {
		t.Errorf("100 anagrams have %d rare words", rare)
	}
}

func TestInsideIsLongestThenCommonest(t *testing.T) {
	if got, want := search(t, "qqhouse", Query{Inside: true, Limit: 3}), []string{"house", "shoe", "hose"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBadTileQueries(t *testing.T) {
	for query, want := range map[*Query]error{
		{Inside: true, Include: "room"}: ErrIncludeInSingleWord,
		{Blanks: 1, Include: "room"}:    ErrIncludeInSingleWord,
		{Blanks: MaxBlanks + 1}:         ErrBlanks,
		{Blanks: -1}:                    ErrBlanks,
	} {
		if query.Phrase = phrase(t, "dormitory"); !errors.Is(query.Validate(), want) {
			t.Errorf("%+v: want %v", query, want)
		}
	}
}

func TestNoPhraseIsOfferedTwice(t *testing.T) {
	seen := map[string]bool{}
	for _, text := range search(t, "recent list well", Query{Limit: 1000}) {
		answer := sortedWords(strings.ReplaceAll(phrase(t, text).String(), "centre", "center"))
		if seen[answer] {
			t.Errorf("%q is a variant of an earlier result", text)
		}
		seen[answer] = true
	}
	if len(seen) < shortlistSize/2 {
		t.Errorf("only %d results", len(seen))
	}
}

func TestAWordListAloneIsADictionary(t *testing.T) {
	d := newDictionary("ami en été km mai ne tee")
	d.cost, d.barred[d.likeliest("tee")], d.short = func(word int) int { return 400 + 10*word }, true, []string{"en"}
	results, err := d.search(t.Context(), Query{Phrase: phrase(t, "aminé tee"), MaxWords: 3, Limit: 10})
	var got []string
	for _, text := range results.Anagrams {
		got = append(got, sortedWords(text))
	}
	if want := []string{"ami en été", "en mai été"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestAWithheldWordIsNotOfferedAndNotOffensive(t *testing.T) {
	results, err := In("en").Search(t.Context(), Query{Phrase: phrase(t, "a bra"), MaxWords: 1, Limit: 10})
	if err != nil || slices.Contains(results.Anagrams, "Arab") || english().likeliest("arab") == unlisted || Offensive("Arab") {
		t.Errorf("got %v, %v", results, err)
	}
}
