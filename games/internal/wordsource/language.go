package wordsource

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"unicode"
)

// Language is where the words of a language other than English come from.
type Language struct {
	Package Package
	// Dictionary is Hunspell's. The dictionaries are copyleft, so they only judge words that come from elsewhere.
	Dictionary   string
	Tesseract    string // its code for the language
	CapitalNouns bool
}

var languages = map[string]Language{
	"es":    {Package: "@zxcvbn-ts/language-es-es@4.1.2", Dictionary: "es_ES", Tesseract: "spa"},
	"fr":    {Package: "@zxcvbn-ts/language-fr@4.1.2", Dictionary: "fr_FR", Tesseract: "fra"},
	"de":    {Package: "@zxcvbn-ts/language-de@4.1.1", Dictionary: "de_DE", Tesseract: "deu", CapitalNouns: true},
	"pt-BR": {Package: "@zxcvbn-ts/language-pt-br@4.1.1", Dictionary: "pt_BR", Tesseract: "por"},
}

// For finds a language by its tag.
func For(tag string) (Language, error) {
	l, known := languages[tag]
	if !known {
		return l, fmt.Errorf("%q is none of %v", tag, slices.Sorted(maps.Keys(languages)))
	}
	return l, nil
}

func (l Language) hunspell(mode string, words []string) (string, error) {
	run := exec.Command("hunspell", "-i", "utf-8", "-d", l.Dictionary, mode)
	run.Env = append(os.Environ(), "LC_ALL=C.UTF-8")
	run.Stdin = strings.NewReader(strings.Join(words, "\n") + "\n")
	run.Stderr = os.Stderr
	out, err := run.Output()
	if err != nil {
		return "", fmt.Errorf("hunspell -d %s: %w", l.Dictionary, err)
	}
	return string(out), nil
}

// Correct returns those of the words that Hunspell passes.
func (l Language) Correct(words []string) (Set, error) {
	out, err := l.hunspell("-G", words)
	return SetOf(strings.Fields(out)), err
}

// Stems returns the headwords that each word is a form of.
func (l Language) Stems(words []string) (map[string][]string, error) {
	out, err := l.hunspell("-s", words)
	stems := map[string][]string{}
	for line := range strings.Lines(out) {
		fields := strings.Fields(line)
		if len(fields) == 2 {
			stems[fields[0]] = append(stems[fields[0]], fields[1])
		}
	}
	return stems, err
}

// Spell returns the right spellings of each lower-case entry: none for what is no word, and two for the German "essen".
func (l Language) Spell(entries []string) (map[string][]string, error) {
	correct, err := l.Correct(entries)
	if err != nil {
		return nil, err
	}
	spellings := map[string][]string{}
	for word := range correct {
		spellings[word] = []string{word}
	}
	if l.CapitalNouns {
		err = l.addNouns(spellings, entries)
	}
	return spellings, err
}

func (l Language) addNouns(spellings map[string][]string, entries []string) error {
	var capitals []string
	for _, entry := range entries {
		capitals = append(capitals, Capitalised(entry))
	}
	names, err1 := l.Package.Messages("src/firstnames.json")
	correct, err2 := l.Correct(capitals)
	stems, err3 := l.Stems(slices.Sorted(maps.Keys(correct)))
	isName := SetOf(names)
	for noun := range correct {
		// Any word passes with a capital, as if it began a sentence. Only a noun's headword has one too.
		entry := strings.ToLower(noun)
		if !isName[entry] && (spellings[entry] == nil || slices.ContainsFunc(stems[noun], func(stem string) bool { return stem == Capitalised(stem) })) {
			spellings[entry] = append(spellings[entry], noun)
		}
	}
	return errors.Join(err1, err2, err3)
}

// Capitalised is a word with its first letter in upper case.
func Capitalised(word string) string {
	letters := []rune(word)
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}

// Licence is the package's licence, and the notice that its words must keep.
func (l Language) Licence() ([]byte, error) {
	licence, err1 := l.Package.Read("LICENSE.txt")
	notice, err2 := l.Package.Read("NOTICE.md")
	heading := fmt.Appendf(nil, "The words are from the npm package %s.", l.Package)
	return append(bytes.Join([][]byte{heading, bytes.TrimSpace(licence), bytes.TrimSpace(notice)}, []byte("\n\n")), '\n'), errors.Join(err1, err2)
}

// Accentings is a Spanish word as it is, and with an accent on each vowel in turn.
func Accentings(word string) []string {
	all := []string{word}
	for i, letter := range word {
		vowel := strings.IndexRune("aeiou", letter)
		if vowel >= 0 {
			all = append(all, word[:i]+string([]rune("áéíóú")[vowel])+word[i+1:])
		}
	}
	return all
}
