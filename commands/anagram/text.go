package anagram

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"parlor/games/anagram"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

const maxTextLength = 200

// texts are the text options as their sender saw them. One that was not given is empty.
type texts struct{ text, other, include, exclude string }

func readTexts(c *play.Call) (t texts, err error) {
	for _, option := range []struct {
		name string
		into *string
	}{{"text", &t.text}, {"other", &t.other}, {"include", &t.include}, {"exclude", &t.exclude}} {
		if *option.into, err = readText(c, option.name); err != nil {
			return texts{}, err
		}
	}
	return t, nil
}

func readText(c *play.Call, option string) (string, error) {
	typed := c.Text(option, "")
	with := locale.With{"Option": option, "Most": strconv.Itoa(maxTextLength)}
	if utf8.RuneCountInString(typed) > maxTextLength {
		return "", c.Refuse("anagram.option_too_long", with)
	}
	seen, err := c.Names.Read(typed)
	switch {
	case errors.Is(err, chat.ErrTime):
		return "", c.Refuse("anagram.holds_a_time", with)
	case err != nil:
		return "", c.Refuse("anagram.unnamed_mention", with)
	case utf8.RuneCountInString(seen) > maxTextLength:
		return "", c.Refuse("anagram.names_too_long", with)
	}
	return seen, nil
}

// wordsOf splits a text at its spaces. Stray punctuation is no word, nor is an emoji.
func wordsOf(text string) []string {
	return slices.DeleteFunc(strings.Fields(text), lacksLetters)
}

func lacksLetters(text string) bool { return len(anagram.Letters(text)) == 0 }

func noLetters(c *play.Call, text string) error {
	if text == "" {
		return c.Refuse("anagram.nothing_to_read")
	}
	return c.Refuse("anagram.no_letters", locale.With{"Text": chat.Escape(text)})
}

// audience makes a reply private if it would repeat an offensive text.
// The text is taken to be in the language of the words or, if that is empty, of the reply.
func audience(c *play.Call, words locale.Language, repeated ...string) (l locale.Language, private bool) {
	written := anagram.In(string(cmp.Or(words, c.PublicLanguage())))
	read := anagram.In(string(c.PublicLanguage()))
	if slices.ContainsFunc(repeated, func(text string) bool { return offensive(text, written, read) }) {
		return c.Reader, true
	}
	return c.PublicLanguage(), false
}

// offensive also reads past digits, and reads the emoji that look like letters: they count for nothing, but are repeated.
func offensive(text string, written, read *anagram.Language) bool {
	return slices.ContainsFunc([]string{text, strings.Map(emojiAsLetter, text)}, func(reading string) bool {
		letters, _ := anagram.WithoutDigits(reading)
		return written.Offends(reading, read) || written.Offends(letters, read)
	})
}

func emojiAsLetter(r rune) rune {
	switch {
	case r >= '🇦' && r <= '🇿':
		return 'a' + r - '🇦'
	case r == 'ℹ':
		return 'i'
	case r == '\ufe0f': // makes an emoji of 🅰 or Ⓜ
		return -1
	}
	return r
}

const (
	defaultMaxWords = 4
	maxResults      = 100
	maxSingleWords  = 500 // seven letters can hold several hundred
)

// readQuery makes a query of the texts and the call's other options, or refuses them. It reports whether it left out digits.
func readQuery(c *play.Call, t texts) (query anagram.Query, digits bool, err error) {
	phrase, err := anagram.ReadPhrase(t.text)
	if err != nil {
		return anagram.Query{}, false, explain(c, err, t.text)
	}
	_, inText := anagram.WithoutDigits(t.text)
	include, inInclude := anagram.WithoutDigits(t.include)
	exclude, inExclude := anagram.WithoutDigits(t.exclude)
	query = anagram.Query{
		Phrase: phrase, Include: include, Exclude: exclude, MaxWords: c.Number("max_words", defaultMaxWords),
		Inside: c.Flag("inside"), Blanks: c.Number("blanks", 0), Limit: maxResults,
	}
	if query.Inside || query.Blanks > 0 {
		query.Limit = maxSingleWords
	}
	return query, inText || inInclude || inExclude, explain(c, query.Validate(), t.text)
}

// wordsInside returns the query to try when another finds nothing: it asks for words made from some of the letters.
func wordsInside(query anagram.Query) anagram.Query {
	query.Inside = true
	query.Include = ""
	query.Limit = maxSingleWords
	return query
}

// explain turns a mistake in a query into its refusal.
func explain(c *play.Call, err error, text string) error {
	if long, ok := errors.AsType[anagram.LengthError](err); ok {
		return play.Refusal{Text: c.Reader.Count("anagram.too_many_letters", long.Letters, locale.With{"Most": strconv.Itoa(anagram.MaxLetters)})}
	}
	if foreign, ok := errors.AsType[anagram.AlphabetError](err); ok {
		_, digit := anagram.WithoutDigits(string(foreign.Letter))
		if digit {
			return c.Refuse("anagram.only_digits", locale.With{"Text": chat.Escape(text)})
		}
		return c.Refuse("anagram.not_a_to_z", locale.With{"Letter": chat.Escape(string(foreign.Letter))})
	}
	if include, ok := errors.AsType[anagram.IncludeError](err); ok {
		return c.Refuse("anagram.include_lacks_letters", locale.With{"Letters": spaced(include.Missing)})
	}
	switch {
	case errors.Is(err, anagram.ErrNoLetters) && holdsQuestionMark(text):
		return c.Refuse("anagram.only_question_marks")
	case errors.Is(err, anagram.ErrNoLetters):
		return noLetters(c, text)
	case errors.Is(err, anagram.ErrTooManyWords) && c.Number("max_words", defaultMaxWords) >= anagram.MaxWords:
		return c.Refuse("anagram.include_fills_every_word", locale.With{"Most": strconv.Itoa(anagram.MaxWords)})
	case errors.Is(err, anagram.ErrTooManyWords):
		return c.Refuse("anagram.include_too_many_words", locale.With{"Most": strconv.Itoa(anagram.MaxWords)})
	case errors.Is(err, anagram.ErrBothWays):
		return c.Refuse("anagram.included_and_excluded")
	case errors.Is(err, anagram.ErrIncludeInSingleWord):
		return c.Refuse("anagram.include_in_single_word")
	case errors.Is(err, anagram.ErrBlanks):
		return c.Refuse("anagram.blanks_out_of_range", locale.With{"Most": strconv.Itoa(anagram.MaxBlanks)})
	}
	return err
}

// holdsQuestionMark reports whether there is a question mark, which other solvers read as a blank tile.
func holdsQuestionMark(text string) bool { return strings.ContainsAny(text, "?？") }
