package terminal

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlor/internal/chat"
	"parlor/internal/locale"

	"golang.org/x/text/cases"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const (
	maxLine = 2000
	maxName = 32
)

var speakerPrefix = regexp.MustCompile(`^@?([^\s:]+)\s*:\s*`)

// line is what was typed, and by whom if it says so.
type line struct {
	speaker chat.Person
	text    string
}

func (p parser) line(text string) (line, error) {
	if utf8.RuneCountInString(text) > maxLine {
		return line{}, p.advise("terminal.too_long", locale.With{"Most": strconv.Itoa(maxLine)})
	}
	text = strings.TrimSpace(norm.NFC.String(text))
	prefix := speakerPrefix.FindStringSubmatch(text)
	if prefix == nil || !isName(prefix[1]) {
		return line{text: text}, nil
	}
	speaker := named(prefix[1])
	if speaker.Bot {
		return line{}, p.advise("terminal.not_hal", nil)
	}
	return line{speaker, text[len(prefix[0]):]}, nil
}

// isName is no regular expression, because one with Unicode's classes would add a millisecond to every start.
func isName(text string) bool {
	odd := func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.N) && !strings.ContainsRune("_.-", r)
	}
	return text != "" && text[0] != '.' && text[0] != '-' && utf8.RuneCountInString(text) <= maxName && !strings.ContainsFunc(text, odd)
}

// named makes a person whose ID is their name, so that mentions print as names.
func named(name string) chat.Person {
	name = strings.ToLower(name)
	if name == "hal" {
		return chat.Person{ID: "HAL", Name: "HAL", Bot: true}
	}
	return chat.Person{ID: name, Name: name}
}

// matchesLabel reports whether typed is a label or its first words, whatever the case, accents and punctuation.
func matchesLabel(typed, label string) bool {
	start, all := words(typed), words(label)
	return len(start) > 0 && len(start) <= len(all) && slices.Equal(start, all[:len(start)])
}

// words splits a text into its folded words and numbers.
func words(text string) []string {
	return strings.FieldsFunc(fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// fold removes case and accents.
func fold(text string) string {
	bare, _, _ := transform.String(transform.Chain(norm.NFD, runes.Remove(runes.In(unicode.Mn)), cases.Fold()), text) // none of them fails
	return bare
}
