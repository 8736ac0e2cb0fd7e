package commands

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"parlor/games/anagram"
)

const maxTextLength = 200

func anagramCommand() Command {
	return Command{
		Name: "anagram", Description: "Check whether two texts are anagrams",
		Options: []Option{
			{Name: "text", Description: "Two words to compare, or the first text", Required: true, Max: maxTextLength},
			{Name: "other", Description: "A second text to compare it with", Max: maxTextLength},
		},
		run: (*Handler).anagram,
	}
}

func (h *Handler) anagram(_ context.Context, r Request) (Reply, error) {
	for name, value := range r.Options {
		if utf8.RuneCountInString(value.Text) > maxTextLength {
			return Reply{}, refuse("`%s` is longer than %d characters. Shorten it.", name, maxTextLength)
		}
	}
	text := r.text("text", "")
	if other, given := r.Options["other"]; given {
		return check(text, other.Text)
	}
	if words := wordsOf(text); len(words) == 2 {
		return check(words[0], words[1])
	}
	return Reply{}, refusal("Give me two words, as in `/anagram melon lemon`, or a second text in `other`.")
}

// wordsOf splits a text at its spaces. Stray punctuation is no word.
func wordsOf(text string) []string {
	var words []string
	for field := range strings.FieldsSeq(text) {
		if len(anagram.Letters(field)) > 0 {
			words = append(words, field)
		}
	}
	return words
}

func quote(text string) string { return "“" + escape(text) + "”" }

func noLetters(text string) error {
	return refuse("%s has no letters. Give me a word or a phrase.", quote(text))
}

func check(a, b string) (Reply, error) {
	for _, text := range []string{a, b} {
		if len(anagram.Letters(text)) == 0 {
			return Reply{}, noLetters(text)
		}
	}
	c := anagram.Compare(a, b)
	verdict := "❌ %s and %s **are not anagrams**."
	why := lines(leftOver("first", c.OnlyA), leftOver("second", c.OnlyB))
	switch c.Verdict {
	case anagram.Anagrams:
		verdict, why = "✅ %s and %s **are anagrams**.", "They use the same letters in a different order."
	case anagram.SameOrder:
		why = "They have the same letters in the same order, and nothing is its own anagram."
	case anagram.OnlyAccents:
		why = "Their letters differ only in accents.\n" + why
	}
	return Reply{Text: fmt.Sprintf(verdict, quote(a), quote(b)) + "\n" + why}, nil
}

func leftOver(side string, letters []anagram.Letter) string {
	// Folding can make three letters of one character, so the longest texts would outgrow a message.
	const room = 450
	if len(letters) == 0 {
		return ""
	}
	var list []rune
	for _, letter := range letters {
		if list = append(list, []rune(" "+string(letter))...); len(list) > room {
			list = append(list[:room], '…')
			break
		}
	}
	return "Left over in the " + side + ": " + escape(string(list))
}
