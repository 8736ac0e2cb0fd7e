package terminal

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlor/commands"
)

const (
	maxLine     = 2000
	namePattern = `[\pL\pN_][\pL\pM\pN_.-]{0,31}`
)

var (
	speakerPrefix = regexp.MustCompile(`^@?(` + namePattern + `)\s*:\s*`)
	wholeName     = regexp.MustCompile(`^` + namePattern + `$`)
)

// line is what was typed, and by whom if it says so.
type line struct {
	speaker commands.Person
	text    string
}

func parseLine(text string) (line, error) {
	if utf8.RuneCountInString(text) > maxLine {
		return line{}, fmt.Errorf("that line is longer than %d characters", maxLine)
	}
	text = strings.TrimSpace(norm.NFC.String(text))
	prefix := speakerPrefix.FindStringSubmatch(text)
	if prefix == nil {
		return line{text: text}, nil
	}
	speaker := named(prefix[1])
	if speaker.Bot {
		return line{}, errors.New("HAL speaks for itself; choose another name")
	}
	return line{speaker, text[len(prefix[0]):]}, nil
}

// named makes a person whose ID is their name, so that mentions print as names.
func named(name string) commands.Person {
	name = strings.ToLower(name)
	if name == "hal" {
		return commands.Person{ID: "HAL", Name: "HAL", Bot: true}
	}
	return commands.Person{ID: name, Name: name}
}

// matchesLabel reports whether typed is a label or its first words, whatever the case and punctuation.
func matchesLabel(typed, label string) bool {
	words := func(text string) []string {
		return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	start, all := words(typed), words(label)
	return len(start) > 0 && len(start) <= len(all) && slices.Equal(start, all[:len(start)])
}
