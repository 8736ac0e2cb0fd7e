// Generate rebuilds data/words.txt and data/model.bin from the Debian 12 packages scowl and pocketsphinx-en-us.
// Install those, and run `go generate ./games/anagram`. The format of model.bin is described in ../model.go.
package main

import (
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A pair is kept if its probability times its surprise, in log10, is above this.
const pairThreshold = 1e-7

func main() {
	scowl := flag.String("scowl", "/usr/share/dict/scowl", "the folder of SCOWL's lists")
	sphinx := flag.String("sphinx", "/usr/share/pocketsphinx/model/en-us/en-us.lm.bin", "CMU Sphinx's language model")
	out := flag.String("out", "data", "the folder to write to")
	flag.Parse()
	if err := generate(*scowl, *sphinx, *out); err != nil {
		log.Fatal(err)
	}
}

func generate(scowl, sphinx, out string) error {
	words, err := readWords(scowl)
	if err != nil {
		return err
	}
	model, err := readSphinx(sphinx)
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(out, "words.txt"), []byte(strings.Join(words, "\n")+"\n"), 0o644),
		os.WriteFile(filepath.Join(out, "model.bin"), encode(words, model), 0o644))
}

// readWords keeps the common and American words up to size 50 that are all a to z, and of single letters only a and i.
func readWords(folder string) ([]string, error) {
	word := regexp.MustCompile(`(?m)^([a-z]{2,}|a|i)$`)
	var words []string
	for _, variety := range []string{"english", "american"} {
		for _, size := range []int{10, 20, 35, 40, 50} {
			list, err := os.ReadFile(filepath.Join(folder, fmt.Sprintf("%s-words.%d", variety, size)))
			if err != nil {
				return nil, err
			}
			words = append(words, word.FindAllString(string(list), -1)...)
		}
	}
	slices.Sort(words)
	return slices.Compact(words), nil
}

func encode(words []string, model languageModel) []byte {
	var records, pairs []byte
	for _, word := range words {
		u := model.word(word)
		records = binary.LittleEndian.AppendUint16(records, uint16(math.Round(100*u.cost)))
		records = binary.LittleEndian.AppendUint16(records, uint16(int16(math.Round(100*u.backoff))))
		records = binary.LittleEndian.AppendUint32(records, uint32(len(pairs)/3))
		records = binary.LittleEndian.AppendUint16(records, uint16(math.Round(100*model.follows(word, "</s>"))))
		for _, pair := range u.after {
			first := model.word(pair.first)
			surprise := math.Abs(first.backoff + u.cost - pair.cost)
			if line, listed := slices.BinarySearch(words, pair.first); listed && math.Pow(10, -first.cost-pair.cost)*surprise > pairThreshold {
				pairs = append(binary.LittleEndian.AppendUint16(pairs, uint16(line)), byte(min(255, math.Round(25*pair.cost))))
			}
		}
	}
	records = binary.LittleEndian.AppendUint64(records, uint64(len(pairs)/3)<<32)
	return slices.Concat(records, []byte{0, 0}, pairs)
}
