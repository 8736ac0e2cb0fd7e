// Generate rebuilds the English data, all but the model-labelled lists, from the Debian 12 packages scowl,
// pocketsphinx-en-us and wordnet-base and from spaCy's word vectors. Install those as docs/anagrams.md says, and run
// `go generate ./games/anagram`. The formats are described in ../english.go, ../model.go and ../vectors.go.
//
// With -language it rebuilds that language's words instead, which needs the packages named in docs/anagrams.md:
// `go -C games/anagram run ./generate -language es`.
//
// With -suspects it writes no file and needs no package. It prints the language's words that are still offered although
// they hold the stem of a blocked word.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	scowl := flag.String("scowl", "/usr/share/dict/scowl", "the folder of SCOWL's lists")
	sphinx := flag.String("sphinx", "/usr/share/pocketsphinx/model/en-us/en-us.lm.bin", "CMU Sphinx's language model")
	wordnet := flag.String("wordnet", "/usr/share/wordnet", "the folder of WordNet's database")
	spacy := flag.String("spacy", os.Getenv("SPACY_MODEL"), "the folder that has spaCy's "+spacyModel+" installed")
	out := flag.String("out", "data", "the folder to write to")
	language := flag.String("language", "en", "the language to rebuild")
	listing := flag.Bool("suspects", false, "rebuild nothing, and print the offered words that hold a blocked stem")
	flag.Parse()
	folder := folderOf(*language, *out)
	var err error
	switch {
	case *listing:
		err = printSuspects(*language, folder)
	case *language == "en":
		err = generate(*scowl, *sphinx, *wordnet, *spacy, folder)
	default:
		err = generateRanked(*language, folder)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// folderOf is where a language's lists are. The English ones have no folder of their own.
func folderOf(tag, data string) string {
	if tag == "en" {
		return data
	}
	return filepath.Join(data, tag)
}

func printSuspects(tag, folder string) error {
	words, err := suspects(tag, folder)
	if err != nil {
		return err
	}
	_, err = fmt.Println(strings.Join(words, "\n"))
	return err
}

func generate(scowl, sphinx, wordnet, installed, out string) error {
	spoken, err := readSphinx(sphinx)
	if err != nil {
		return err
	}
	words, err := readScowl(scowl, spoken)
	if err != nil {
		return err
	}
	words, err = withAbbreviations(words, spoken, filepath.Join(out, "abbreviations.txt"))
	if err != nil {
		return err
	}
	written, err := readSpacy(installed)
	if err != nil {
		return err
	}
	net, err := readWordNet(wordnet)
	if err != nil {
		return err
	}
	words = arrange(words, spoken, written)
	model, err := encodeModel(words, spoken, net)
	if err != nil {
		return err
	}
	for name, contents := range map[string][]byte{
		"words.txt":     encodePlain(words),
		"english.txt":   encodeDictionary(words),
		"model.bin":     model,
		"vectors.bin":   encodeVectors(words, spoken, written, net),
		"spacy.LICENSE": written.licence,
	} {
		if err := os.WriteFile(filepath.Join(out, name), contents, 0o644); err != nil {
			return err
		}
	}
	return nil
}
