// Package locale holds every word that a player reads: a folder of go-i18n catalogues for each language.
// Code names a whole sentence and passes it values. Which sentence to say is left to the features.
package locale

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Language is the name of a catalogue's folder, such as "en". The zero value, like any without a folder, speaks English.
type Language string

// English is the language that every other falls back on.
const English Language = "en"

// Languages lists the languages that have a catalogue, English first.
func Languages() []Language {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(catalogues)), func(l Language) bool { return l == English })
	return append([]Language{English}, others...)
}

// Of is the language for a locale such as "es-419". A regional variant is its language, and any other is English.
func Of(locale string) Language {
	var relative Language
	for l := range catalogues {
		if strings.EqualFold(string(l), locale) {
			return l
		}
		if strings.EqualFold(base(string(l)), base(locale)) {
			relative = max(relative, l)
		}
	}
	return cmp.Or(relative, English)
}

func base(locale string) string {
	name, _, _ := strings.Cut(locale, "-")
	return name
}

// Parse is Of for a language that somebody asks for by name, and so refuses one that there is no catalogue for.
func Parse(name string) (Language, error) {
	name = strings.ReplaceAll(strings.TrimSpace(name), "_", "-")
	l := Of(name)
	if strings.EqualFold(base(string(l)), base(name)) {
		return l, nil
	}
	return "", fmt.Errorf("%q is none of the languages %v", name, Languages())
}
