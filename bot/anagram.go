package bot

import (
	"context"
	"fmt"
	"io"
	"os"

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
	file, err := os.Open(wordsFile)
	if err != nil {
		return fmt.Errorf("-words: %w", err)
	}
	defer func() { _ = file.Close() }()
	return anagram.WordList{Name: "-words: " + wordsFile, Text: decoded(file)}.WriteAll(ctx, out, phrase, maxWords)
}
