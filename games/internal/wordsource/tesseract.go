package wordsource

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const tessdata = "/usr/share/tesseract-ocr/5/tessdata"

// WebWords returns the word list inside Debian's Tesseract model of the language. It has no order and much junk, but
// keeps each word's case and apostrophes.
func (l Language) WebWords() (words []string, err error) {
	folder, err := os.MkdirTemp("", "parlor-words")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	for _, step := range []*exec.Cmd{
		exec.Command("combine_tessdata", "-u", filepath.Join(tessdata, l.Tesseract+".traineddata"), "part."),
		exec.Command("dawg2wordlist", "part.lstm-unicharset", "part.lstm-word-dawg", "words.txt"),
	} {
		step.Dir = folder
		if out, err := step.CombinedOutput(); err != nil {
			return nil, fmt.Errorf("%s: %w\n%s", step, err, out)
		}
	}
	return ReadList(filepath.Join(folder, "words.txt"))
}
