package chat

import (
	"math"
	"strings"
	"testing"

	"parlor/internal/locale"

	"github.com/google/go-cmp/cmp"
)

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]int{
		"  3  ": 3, "+3": 3, "007": 7, "−2": -2, "１２": 12, "1,000": 1000, "12\u00a0345": 12345, strings.Repeat("9", 30): math.MaxInt,
	} {
		if got, ok := ParseNumber(text); !ok || got != want {
			t.Errorf("%q: got %d, %v; want %d", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "three", "1.5", "1,5", "1 2", "0x10", "1e3", "2²"} {
		if got, ok := ParseNumber(text); ok {
			t.Errorf("%q was read as %d", text, got)
		}
	}
}

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{
		"<@1> @everyone":  `\<\@1\> \@everyone`,
		"**a**\n# b":      `\*\*a\*\* \# b`,
		"https://a.b":     `https\:\/\/a.b`,
		"שלום\u2069 1":    "\u2068שלום 1\u2069",
		"1. first":        `1\. first`,
		"\u202eright\x00": "right",
	} {
		if got := Escape(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestButtonIDs(t *testing.T) {
	for id, want := range map[string]Press{
		ButtonID("chips:take", "k7f2", 4, -3): {"chips:take", "k7f2", []int{4, -3}},
		ButtonID("forget:delete", ""):         {Action: "forget:delete"},
		"chips:take":                          {},
		"chips:take:k7f2:four":                {},
	} {
		if diff := cmp.Diff(want, ParsePress(id)); diff != "" {
			t.Errorf("%s:\n%s", id, diff)
		}
	}
}

func TestDotsGroupThousandsOnlyWhereTheyAreWrittenSo(t *testing.T) {
	for l, want := range map[locale.Language]int{"de": 12000, "es": 12000, "pt-BR": 12000, "en": 0, "fr": 0} {
		if got, ok := ParseNumberIn(l, " 12.000"); got != want || ok != (want != 0) {
			t.Errorf("%s: got %d, %t", l, got, ok)
		}
		if got, ok := ParseNumberIn(l, "1.5"); ok {
			t.Errorf("%s: 1.5 is %d", l, got)
		}
	}
}

func TestAltTextHasNoMarkdownButKeepsANameAsTyped(t *testing.T) {
	picture := Picture{Description: "-# **" + Escape(`*a_b\`) + "** threw `1 2`"}
	if got := picture.AltText(); got != `*a_b\ threw 1 2` {
		t.Errorf("got %q", got)
	}
}
