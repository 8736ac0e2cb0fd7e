package anagram

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestWordListsAsPeopleSaveThem(t *testing.T) {
	for name, text := range map[string]string{
		"clean":         "tee\nété\nÊte\n",
		"Windows":       "tee\r\n\r\n  été \r\nÊte",
		"old Mac":       "tee,1\rété\rÊte\r",
		"CMUdict":       ";;; ete\ntee  T EE\ntee(2) ETE\nété EY T EY\n  Ête EET",
		"repeats":       "tee\nTEE\nété\ne\u0301te\u0301\nÊte\nête\ntee\n",
		"Hunspell":      "3\n\tA list by Ete\ntee/EET\nété/S() po:nom\nÊte e:t e\u0436te\n",
		"frequencies":   "tee,120\nété\t7 ete\nÊte 12\n",
		"a spreadsheet": "\"tee\";ete\n“été”;2\n'Ête'\u00a0\n",
		"comments":      "# ete\ntee # eet\nété\nÊte\ne2te\nслово\n",
	} {
		for _, reader := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got := all(t, WordList{Text: reader}, "eet", 1); !slices.Equal(got, []string{"tee", "Ête", "été"}) {
				t.Errorf("%s: got %q", name, got)
			}
		}
	}
}

func TestWordsAreFoldedLikeThePhrase(t *testing.T) {
	for word, letters := range map[string]string{"it's": "sit", "'tis": "sit", "cœur": "coure", "Maß": "sams", "łódź": "zold", "e-mail": "maile"} {
		if got := all(t, listOf(word), letters, 1); !slices.Equal(got, []string{word}) {
			t.Errorf("%s: got %q", word, got)
		}
	}
}

func TestAListThatWouldLoseWordsIsRefused(t *testing.T) {
	for text, want := range map[string]error{
		"tee\nsee\n\xe9t\xe9\n": EncodingError{3}, "tee\r\n\xe9": EncodingError{2}, "a\rb\r\ufffd": EncodingError{3}, "t\x00e\x00": EncodingError{1},
		strings.Repeat("été\r\n", 9999) + "\xe9": EncodingError{10000}, "": ErrNoWords, "12\nслово\n": ErrNoWords, "zzz": nil,
		"tee eet ete": ErrOneLine, "# mine\n\ntee, eet\r\n": ErrOneLine, `["tee","eet"]`: ErrOneLine, "tee\teet\n": ErrOneLine,
		"1 tee\n2 eet\n": ErrNoWords, "zzz 12 # a count": nil, "1\nzzz/S po:noun\n": nil, "zzz tee\nyyy eet\n": nil,
	} {
		var out strings.Builder
		if err := listOf(text).WriteAll(t.Context(), &out, phrase(t, "tee"), 1); !errors.Is(err, want) || out.Len() > 0 {
			t.Errorf("%.20q: got %q and %v, want %v", text, &out, err, want)
		}
	}
}

type endlessLine struct{}

func (endlessLine) Read(p []byte) (int, error) { return copy(p, strings.Repeat("e", len(p))), nil }

func TestAListThatCannotBeReadToItsEndIsRefused(t *testing.T) {
	for rest, want := range map[io.Reader]error{endlessLine{}: LongLineError{3}, iotest.ErrReader(io.ErrClosedPipe): io.ErrClosedPipe} {
		list := WordList{Text: io.MultiReader(strings.NewReader("tee\r\nsee\r\n"), rest)}
		if err := list.WriteAll(t.Context(), io.Discard, phrase(t, "tee"), 1); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
