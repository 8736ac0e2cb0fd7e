package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"

	"github.com/vmihailenco/msgpack/v5"
)

const spacyModel = "en_core_web_lg-3.8.0"

// spacy is what spaCy's model knows of written English.
type spacy struct {
	tokens  map[uint64]token // by hash
	table   []byte           // rows of float32
	licence []byte
}

type token struct {
	row   int // which spellings that differ only in case share
	place int // from 0 for the commonest
}

// readSpacy takes the folder into which the model was installed.
func readSpacy(installed string) (spacy, error) {
	const header = 128 // of NumPy's format
	folder := filepath.Join(installed, "en_core_web_lg", spacyModel)
	table, err1 := os.ReadFile(filepath.Join(folder, "vocab", "vectors"))
	index, err2 := os.ReadFile(filepath.Join(folder, "vocab", "key2row"))
	licence, err3 := os.ReadFile(filepath.Join(folder, "LICENSE"))
	sources, err4 := os.ReadFile(filepath.Join(folder, "LICENSES_SOURCES"))
	if err := errors.Join(err1, err2, err3, err4); err != nil {
		return spacy{}, fmt.Errorf("SPACY_MODEL must name the folder that has %s installed: %w", spacyModel, err)
	}
	_, sources, _ = bytes.Cut(sources, []byte("# Explosion Vectors")) // the others went into its parser
	s := spacy{map[uint64]token{}, table[header:], fmt.Appendf(licence, "\n# Explosion Vectors%s\n", bytes.TrimRight(sources, "\n"))}
	rows := msgpack.NewDecoder(bytes.NewReader(index))
	count, err := rows.DecodeMapLen()
	for place := 0; place < count && err == nil; place++ {
		var hash uint64
		var row int
		err = rows.DecodeMulti(&hash, &row)
		s.tokens[hash] = token{row, place}
	}
	return s, err
}

// place orders spellings by how often they are written so. spaCy's own labels, such as "mark", have no hash and so
// come last.
func (s spacy) place(spelling string) int {
	t, known := s.tokens[murmur(spelling)]
	if known {
		return t.place
	}
	return len(s.tokens)
}

// vector is zero for an unknown word, and for a contraction, which spaCy splits in two.
func (s spacy) vector(w word) (v vector) {
	if w.contraction() {
		return v
	}
	for _, spelling := range []string{w.key, strings.ToUpper(w.key[:1]) + w.key[1:], w.spelling} {
		t, known := s.tokens[murmur(spelling)]
		if known {
			for i := range v {
				v[i] = float64(math.Float32frombits(binary.LittleEndian.Uint32(s.table[4*(t.row*len(v)+i):])))
			}
			break
		}
	}
	return v.unit()
}

// murmur is the hash by which spaCy knows a text: MurmurHash64A, with a seed of 1.
func murmur(text string) uint64 {
	const factor, shift = 0xc6a4a7935bd1e995, 47
	mix := func(x uint64) uint64 { return x ^ x>>shift }
	hash := 1 ^ uint64(len(text))*factor
	for ; text != ""; text = text[min(8, len(text)):] {
		var block [8]byte
		whole := copy(block[:], text) == len(block)
		bits := binary.LittleEndian.Uint64(block[:])
		if whole {
			bits = mix(bits*factor) * factor
		}
		hash = (hash ^ bits) * factor
	}
	return mix(mix(hash) * factor)
}
