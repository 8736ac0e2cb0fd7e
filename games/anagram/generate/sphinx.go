package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"os"
	"slices"
	"strings"
)

type languageModel map[string]unigram

// word gives a word that the model lacks a cost above that of its rarest.
func (m languageModel) word(word string) unigram {
	u, known := m[word]
	if known {
		return u
	}
	return unigram{cost: 9.5}
}

// follows is the cost of the second word after the first.
func (m languageModel) follows(first, second string) float64 {
	u := m.word(second)
	i, found := slices.BinarySearchFunc(u.after, bigram{first: first}, byFirst)
	if found {
		return u.after[i].cost
	}
	return m.word(first).backoff + u.cost
}

func byFirst(a, b bigram) int { return strings.Compare(a.first, b.first) }

// unigram is a word of the language model. Every cost is -log10 of a probability.
type unigram struct {
	cost    float64
	backoff float64  // added to the cost of a next word that has no bigram
	after   []bigram // in which this word is the second, sorted
}

type bigram struct {
	first string
	cost  float64
}

// readSphinx reads the words and word pairs of a trigram model in Sphinx's binary trie format, which its own converter
// fails on. The file holds a header, three tables of quantised values, the unigrams, bit-packed n-grams and the words.
func readSphinx(path string) (languageModel, error) {
	const (
		magic       = "Trie Language Model\x03"
		tables      = 36
		unigrams    = tables + 3*65536*4
		unigramSize = 12
	)
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(file, []byte(magic)) || len(file) < unigrams {
		return nil, fmt.Errorf("%s is not a Sphinx trigram model", path)
	}
	number := func(at int) int { return int(binary.LittleEndian.Uint32(file[at:])) }
	cost := func(at int) float64 { return -float64(math.Float32frombits(uint32(number(at)))) * math.Log10(1.0001) }
	count := number(20)
	trigrams := number(28)

	words := bytes.Split(file[len(file)-min(len(file), 32*count):], []byte{0})
	words = words[len(words)-1-count : len(words)-1]

	// A bigram is its first word, a back-off and a probability of 16 bits each, and the place of its trigrams.
	bigrams := unigrams + (count+1)*unigramSize
	wordBits := bits.Len(uint(count))
	bigramBits := wordBits + 32 + bits.Len(uint(trigrams))
	field := func(bit, width int) int { return number(bigrams+bit/8) >> (bit % 8) & (1<<width - 1) }

	model := make(languageModel, count)
	for i, word := range words {
		at := unigrams + i*unigramSize
		u := unigram{cost: cost(at), backoff: cost(at + 4)}
		for b := number(at + 8); b < number(at+unigramSize+8); b++ {
			u.after = append(u.after, bigram{
				first: string(words[field(b*bigramBits, wordBits)]),
				cost:  cost(tables + 4*field(b*bigramBits+wordBits+16, 16)),
			})
		}
		slices.SortFunc(u.after, byFirst)
		model[string(word)] = u
	}
	return model, nil
}
