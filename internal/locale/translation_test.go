package locale

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// eachTranslation visits every message of every language, English too, beside the English one.
func eachTranslation(t *testing.T, visit func(t *testing.T, l Language, original, translation *i18n.Message)) {
	english := messagesOf(English)
	for _, l := range Languages() {
		t.Run(string(l), func(t *testing.T) {
			for id, translation := range messagesOf(l) {
				if original := english[id]; original != nil {
					visit(t, l, original, translation)
				}
			}
		})
	}
}

func TestEveryCatalogueIsComplete(t *testing.T) {
	english := messagesOf(English)
	for _, l := range Languages()[1:] {
		translated := messagesOf(l)
		for id, original := range english {
			if m := translated[id]; m == nil || original.One != "" && m.One == "" {
				t.Errorf("%s lacks %s, or its singular", l, id)
			}
			delete(translated, id)
		}
		for id := range translated {
			t.Errorf("%s has %s, which English has not", l, id)
		}
	}
}

// isPool reports a message of which a player reads one line.
func isPool(original *i18n.Message) bool {
	return strings.HasSuffix(original.Other, "\n") && !strings.HasPrefix(original.ID, "terminal.")
}

func distinct(pattern *regexp.Regexp, text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(pattern.FindAllString(text, -1))))
}

func TestTranslationsHaveTheSamePlaceholders(t *testing.T) {
	eachTranslation(t, func(t *testing.T, _ Language, original, translation *i18n.Message) {
		english := formsOf(original)
		for form, text := range formsOf(translation) {
			got, want := distinct(placeholder, text), distinct(placeholder, cmp.Or(english[form], original.Other))
			if isPool(original) { // its jokes are its own, and need not use every value
				want = slices.DeleteFunc(want, func(name string) bool { return !slices.Contains(got, name) })
			}
			// A singular may have the count that English leaves out.
			if text != "" && !slices.Equal(got, want) && !slices.Equal(got, distinct(placeholder, original.Other)) {
				t.Errorf("%s has %v, want %v", original.ID, got, want)
			}
		}
	})
}

func TestPoolsAreLargeAndRepeatNoLine(t *testing.T) {
	eachTranslation(t, func(t *testing.T, _ Language, original, translation *i18n.Message) {
		if !isPool(original) {
			return
		}
		line := regexp.MustCompile(`.+`)
		english, lines := distinct(line, original.Other), strings.Split(strings.TrimSpace(translation.Other), "\n")
		if different := distinct(line, translation.Other); len(different) < len(lines) || 3*len(lines) < 2*len(english) {
			t.Errorf("%s has %d lines, %d of them different, and English has %d", original.ID, len(lines), len(different), len(english))
		}
	})
}

func TestTranslationsNameTheSameCommands(t *testing.T) {
	command := regexp.MustCompile("`/[a-z]+")
	eachTranslation(t, func(t *testing.T, _ Language, original, translation *i18n.Message) {
		if got, want := distinct(command, translation.Other), distinct(command, original.Other); !slices.Equal(got, want) {
			t.Errorf("%s names %v, want %v", original.ID, got, want)
		}
	})
}

func TestNoEnglishIsLeft(t *testing.T) {
	english := regexp.MustCompile(`(?i)(^|\PL)(the|and|your|you|with|left|of|is)($|\PL)`)
	eachTranslation(t, func(t *testing.T, l Language, _, translation *i18n.Message) {
		for _, text := range formsOf(translation) {
			if word := english.FindString(placeholder.ReplaceAllString(text, "")); l != English && word != "" {
				t.Errorf("%s has %q", translation.ID, word)
			}
		}
	})
}

// Commands and whole messages are measured where they are put together, in package commands.
func TestLabelsAndDialogsAreWithinDiscordsLimits(t *testing.T) {
	widest := strings.NewReplacer("{{.Count}}", "999999", "{{.Letters}}", "A B C D E F G H", "{{.Number}}", "9999")
	eachTranslation(t, func(t *testing.T, _ Language, original, translation *i18n.Message) {
		limit := 2000
		switch id := translation.ID; {
		case strings.Contains(id, "dialog_title"), strings.Contains(id, "dialog_label"):
			limit = 45
		case strings.Contains(id, ".button_") && id != "dice.button_used":
			limit = 80
		case isPool(original):
			return
		}
		for _, text := range formsOf(translation) {
			if length := utf8.RuneCountInString(widest.Replace(text)); length > limit {
				t.Errorf("%s has %d characters, and may have %d", translation.ID, length, limit)
			}
		}
	})
}

func TestPluralsFollowEachLanguage(t *testing.T) {
	for l, singular := range map[Language][]int{"en": {-1, 1}, "de": {-1, 1}, "es": {-1, 1}, "fr": {-1, 0, 1}, "pt-BR": {-1, 1}} {
		days := messagesOf(l)["terminal.days"]
		for _, n := range []int{-1, 0, 1, 2, 21, 1_000_000} {
			form := days.Other
			if slices.Contains(singular, n) {
				form = days.One
			}
			if got, want := l.Count("terminal.days", n), strings.ReplaceAll(form, "{{.Count}}", strconv.Itoa(n)); got != want {
				t.Errorf("%s: got %q, want %q", l, got, want)
			}
		}
	}
}
