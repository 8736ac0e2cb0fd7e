package anagram

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func ExampleCompare() {
	fmt.Println(Check("melon", "Lemon!"))
	c := Compare("hello", "world")
	fmt.Println(c.OnlyA, c.OnlyB)
	// Output:
	// true
	// [h e l] [w r d]
}

func TestCompare(t *testing.T) {
	anagrams, butForAccents := Comparison{Verdict: Anagrams}, Comparison{Verdict: Anagrams, AccentsDiffer: true}
	left := func(a, b string, accents bool) Comparison {
		return Comparison{DifferentLetters, Letters(a), Letters(b), accents}
	}
	for _, c := range []struct {
		name, a, b string
		want       Comparison
	}{
		{"case, spaces and punctuation", "Dormitory", " dirty ROOM! ", anagrams},
		{"composed and decomposed", "caf\u00e9", "face\u0301", anagrams},
		{"sharp s folds", "Maße", "sesam", anagrams},
		{"final sigma folds", "ΣΟΦΟΣ", "φοσος", anagrams},
		{"Hangul syllables", "국왕", "왕국", anagrams},
		{"digits count", "r2d2", "22dr", anagrams},
		{"joiners are invisible", "a\u200db", "ba", anagrams},
		{"itself", "hello", "Hel-lo", Comparison{Verdict: SameOrder}},
		{"itself without accents", "été", "ete", Comparison{Verdict: SameOrder, AccentsDiffer: true}},
		{"itself with an accent moved", "ée", "eé", Comparison{Verdict: SameOrder, AccentsDiffer: true}},
		{"accent missing", "Argelia", "alegría", butForAccents},
		{"another accent", "océan", "canoë", butForAccents},
		{"strokes and tildes", "Łøđñ", "dnol", butForAccents},
		{"left over as spelled", "née", "ne", left("é", "", false)},
		{"left over besides an accent", "cafés", "face", left("s", "", true)},
		{"Cyrillic keeps its marks", "йод", "дои", left("й", "и", false)},
		{"so does Greek", "άν", "να", left("ά", "α", false)},
		{"so do kana", "がき", "きか", left("が", "か", false)},
		{"a vowel sign is no accent", "कु", "क", left("कु", "क", false)},
		{"counts matter", "aab", "abb", left("a", "b", false)},
		{"a subset", "good", "dog", left("o", "", false)},
	} {
		if got := Compare(c.a, c.b); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}

func TestLettersAreWhatPeopleSee(t *testing.T) {
	for text, want := range map[string]string{
		"𝐦𝑒𝓵𝕠𝔫": "melon", "ⓜⒺ🅛🄾⒩": "melon", "🅼🅴🅻🅾🅽": "melon", "Ⓜｅｌｏｎ": "melon", "ᵐᵉˡᵒⁿ": "melon", "ᴍᴇ\u0301ʟᴏɴ": "mélon",
		"ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ": "abcdefghijklmnopqrstuvwxyz",
		"ﬁĳ": "fiij", "Œœ Ææ": "oeoeaeae", "ßẞ": "ssss", "İI\u0307": "ii", "x²①𝟗": "x219", "itʼs\u3164": "its",
		"1️⃣2⃣#️⃣🅰️Ⓜ️ℹ️™️™©️㊗️🈚🆗🔟🇫🇷👩‍👩‍👧℃": "", "ㄱㅏ": "ㄱㅏ", "ทำ": "ทำ", "ｶﾞ": "ガ",
	} {
		var got string
		for _, letter := range Letters(text) {
			got += string(letter)
		}
		if got != want {
			t.Errorf("%s has the letters %q, want %q", text, got, want)
		}
	}
}

func TestRemoveFirst(t *testing.T) {
	letters := Letters("banana")
	if rest, found := RemoveFirst(letters, "a"); !found || !slices.Equal(rest, Letters("bnana")) {
		t.Errorf("removing a gave %v, %v", rest, found)
	}
	if rest, found := RemoveFirst(letters, "x"); found || !slices.Equal(rest, Letters("banana")) {
		t.Errorf("removing x gave %v, %v", rest, found)
	}
}

func TestChecksAgree(t *testing.T) {
	pieces := []string{"a", "A", "b", "e", "é", "e\u0301", "й", "и", " ", "1"}
	anagrams := 0
	for seed := range uint64(10_000) {
		random := rand.New(rand.NewPCG(seed, 0))
		var texts [2]string
		for i := range texts {
			for range random.IntN(5) {
				texts[i] += pieces[random.IntN(len(pieces))]
			}
		}
		a, b := texts[0], texts[1]
		if Check(a, b) != CheckRecursive(a, b) || Check(a, b) != Check(b, a) {
			t.Fatalf("seed %d: the checks differ on %q and %q", seed, a, b)
		}
		if Check(a, b) {
			anagrams++
		}
	}
	if anagrams < 20 {
		t.Errorf("only %d of the pairs were anagrams", anagrams)
	}
}

// A text is respelled and shuffled, and sometimes changed. The search then has the one text for its whole list.
func TestTheCheckAndTheSearchAgree(t *testing.T) {
	alike := [][]string{
		{"o", "ø", "Ǿ", "ö", "𝐨"}, {"l", "ł", "Ł", "ľ"}, {"d", "đ", "Đ", "ď"}, {"n", "ñ", "n\u0303", "n🏽"}, {"i", "ı", "İ", "í"},
		{"e", "é", "ệ", "E"}, {"oe", "œ", "Œ"}, {"ae", "æ", "ǣ"}, {"ss", "ß", "ẞ", "şš"}, {"s", "ſ", "ș"}, {"fi", "ﬁ"}, {"l", "l'", "l-"},
	}
	verdicts := map[Verdict]int{}
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 0))
		spell := func(pieces []int) (text string) {
			for _, piece := range pieces {
				text += alike[piece][random.IntN(len(alike[piece]))]
			}
			return text
		}
		pieces := random.Perm(len(alike))[:1+random.IntN(4)]
		a := spell(pieces)
		random.Shuffle(len(pieces), reflect.Swapper(pieces))
		if random.IntN(3) == 0 {
			pieces[0] = random.IntN(len(alike))
		}
		b, want := spell(pieces), Anagrams
		switch {
		case len(all(t, listOf(b), a, 1)) == 0:
			want = DifferentLetters
		case phrase(t, a).letters() == phrase(t, b).letters():
			want = SameOrder
		}
		if got := Compare(a, b).Verdict; got != want || CheckRecursive(a, b) != (want == Anagrams) {
			t.Fatalf("seed %d: %q and %q have the verdict %d, but %d by a search", seed, a, b, got, want)
		}
		verdicts[want]++
	}
	if min(verdicts[Anagrams], verdicts[SameOrder], verdicts[DifferentLetters]) < 100 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

func TestEveryCharacterThatASearchReadsIsCheckedAlike(t *testing.T) {
	for _, block := range [][2]rune{{0, 0x3400}, {0xa700, 0xac00}, {0xfb00, 0x10000}, {0x1d400, 0x1d800}, {0x1f100, 0x1f400}} {
		for r := block[0]; r < block[1]; r++ {
			text := "a" + string(r) + "z"
			if read, err := ParsePhrase(text); err == nil && Compare(text, read.String()).Verdict != SameOrder {
				t.Errorf("%U: a search reads %q as %q, and a check does not", r, text, read)
			}
		}
	}
}

func TestTheCheckAcceptsWhatASearchOffers(t *testing.T) {
	for language, text := range map[string]string{"en": "Søren Łada", "es": "mañana sí", "fr": "cœur d'été", "de": "Große Tür", "pt-BR": "São João"} {
		found, err := In(language).Search(t.Context(), Query{Phrase: phrase(t, text), MaxWords: 4, Limit: 100})
		if err != nil || len(found.Anagrams) == 0 {
			t.Errorf("%s has no anagrams: %v", text, err)
		}
		for _, offered := range found.Anagrams {
			if !Check(text, offered) {
				t.Errorf("%s is offered for %s", offered, text)
			}
		}
	}
}
