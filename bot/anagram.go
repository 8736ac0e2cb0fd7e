package bot

import (
	"context"
	"fmt"
	"io"

	"parlor/games/anagram"
	"parlor/internal/locale"
)

// ListAnagrams prints every anagram of a phrase, from a file of words or, if none is named, a language's built-in list.
// It needs no settings, store or wording, so it goes straight to the game.
func ListAnagrams(ctx context.Context, out io.Writer, text, language, wordsFile string, maxWords int) error {
	spoken, err := locale.Parse(language)
	if err != nil {
		return fmt.Errorf("-language: %w", err)
	}
	phrase, err := anagram.ReadPhrase(text)
	if err != nil {
		return err
	}
	if wordsFile == "" {
		return anagram.In(string(spoken)).WordList().WriteAll(ctx, out, phrase, maxWords)
	}
	words, err := readText(wordsFile)
	if err != nil {
		return fmt.Errorf("-words: %w", err)
	}
	list := anagram.ParseWordList(words)
	if err := list.Validate(); err != nil {
		return fmt.Errorf("-words: %s: %w", wordsFile, err)
	}
	return list.WriteAll(ctx, out, phrase, maxWords)
}
