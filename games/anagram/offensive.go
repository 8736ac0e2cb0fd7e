package anagram

import (
	"slices"
	"strings"
)

// blockList has the caseless spellings of its words, by key.
type blockList map[string][]string

// WithoutUmlauts writes ä, ö and ü as Germans do on a keyboard that lacks them. The text must be in lower case and NFC.
func WithoutUmlauts(text string) string { return umlauts.Replace(text) }

var umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue")

func newBlockList(file string) blockList {
	list := blockList{}
	for _, word := range listed(file) {
		spelling := caseless(word)
		for _, typed := range slices.Compact([]string{spelling, WithoutUmlauts(spelling)}) {
			key, _ := fold(typed)
			if key != "" {
				list[key] = append(list[key], spelling)
			}
		}
	}
	return list
}

// listed reads words parted by white space, where # starts a comment.
func listed(file string) (words []string) {
	for line := range strings.Lines(file) {
		line, _, _ = strings.Cut(line, "#")
		words = slices.AppendSeq(words, strings.FieldsSeq(line))
	}
	return words
}

// caseless is a word's letters with their accents.
func caseless(word string) string {
	if isPlain(word) {
		return word
	}
	var text strings.Builder
	for _, letter := range Letters(word) {
		text.WriteString(string(letter))
	}
	return text.String()
}

// Offensive reports whether a text holds a word from the English block list, in any case and with any accents.
func Offensive(text string) bool { return In("en").Offensive(text) }

// Offensive reports whether a text holds a word from the language's block list, in any case. Outside English, accents
// count where they make another word: coño and cabron offend, but cono does not.
func (l *Language) Offensive(text string) bool { return holds(text, l.blocks) }

// Offends is Offensive for a text that is shown to readers of another language. What is rude in theirs or in English
// counts too, unless it is an everyday word in this language or in theirs, as dick is in German.
func (l *Language) Offends(text string, readers *Language) bool {
	return holds(text, func(word string) bool {
		return l.blocks(word) || (readers.blocks(word) || In("en").blocks(word) && !readers.Offers(word)) && !l.Offers(word)
	})
}

func (l *Language) blocks(word string) bool {
	key, _ := fold(word)
	spellings := l.blocked()[key]
	return len(spellings) > 0 &&
		(l.tag == "en" || slices.Contains(spellings, caseless(word)) || l.dictionary().spelledAs(word) == unlisted)
}

func holds(text string, offends func(word string) bool) bool {
	for field := range strings.FieldsSeq(text) {
		// Punctuation may part two words, or hide one.
		if slices.ContainsFunc(strings.FieldsFunc(field, separates), offends) || offends(field) {
			return true
		}
	}
	return false
}
