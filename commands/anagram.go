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
		Name: "anagram", Description: "Check two words, or find the anagrams of a word or phrase",
		Options: []Option{
			{Name: "text", Description: "Two words to compare, or anything else to rearrange", Required: true, Max: maxTextLength},
			{Name: "other", Description: "A second text to compare it with", Max: maxTextLength},
			{Name: "include", Description: "Words that every result must have", Max: maxTextLength},
			{Name: "exclude", Description: "Words that no result may have", Max: maxTextLength},
			{Name: "max_words", Description: "The most words in a result (default 4)", Kind: NumberOption, Min: 1, Max: anagram.MaxWords},
		},
		run: (*Handler).anagram,
		buttons: map[string]buttonRoute{
			"anagram:search": {0, (*Handler).searchPair}, // the key is the phrase
			"anagram:page":   {1, (*Handler).turnPage},   // page
		},
	}
}

func (h *Handler) anagram(ctx context.Context, r Request) (Reply, error) {
	for name, value := range r.Options {
		if utf8.RuneCountInString(value.Text) > maxTextLength {
			return Reply{}, refuse("`%s` is longer than %d characters. Shorten it.", name, maxTextLength)
		}
	}
	text := r.text("text", "")
	other, paired := r.Options["other"]
	switch words := wordsOf(text); {
	case paired && len(r.Options) > 2:
		return Reply{}, refusal("`other` compares two texts, while `include`, `exclude` and `max_words` are for a search. Leave one kind out.")
	case paired:
		return check(text, other.Text)
	case len(words) == 2 && len(r.Options) == 1:
		reply, err := check(words[0], words[1])
		if phrase, unsearchable := anagram.ParsePhrase(text); unsearchable == nil {
			reply.Buttons = [][]Button{{{ID: buttonID("anagram:search", phrase.String()), Label: "Search them as one phrase"}}}
		}
		return reply, err
	}
	return h.search(ctx, r, text)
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
	return Reply{Text: fmt.Sprintf(verdict, quote(a), quote(b)) + "\n" + why, Private: anagram.Offensive(a) || anagram.Offensive(b)}, nil
}

func leftOver(side string, letters []anagram.Letter) string {
	if len(letters) == 0 {
		return ""
	}
	return "Left over in the " + side + ": " + spaced(letters)
}

func spaced(letters []anagram.Letter) string {
	// Folding can make three letters of one character, so the longest texts would outgrow a message.
	const room = 450
	var list []rune
	for _, letter := range letters {
		if list = append(list, []rune(" "+string(letter))...); len(list) > room {
			list = append(list[:room], '…')
			break
		}
	}
	return escape(string(list))
}
