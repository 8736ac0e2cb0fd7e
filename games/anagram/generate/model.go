package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
)

const (
	pairThreshold = 1e-7 // a pair is kept if its probability times its surprise, in log10, is above this
	wordBits      = 17
	transposed    = 0x80
)

func encodeModel(words []word, spoken languageModel, net wordNet) ([]byte, error) {
	if len(words) > 1<<wordBits {
		return nil, fmt.Errorf("%d words do not fit in %d bits", len(words), wordBits)
	}
	var records, pairs []byte
	lines := map[string][]int{}
	for i, w := range words {
		lines[w.token] = append(lines[w.token], i)
	}
	for _, w := range words {
		u := spoken.word(w.token)
		level := byte(w.level)
		at := strings.LastIndex(w.key, "re")
		if w.british && at >= 0 && lines[w.key[:at]+"er"+w.key[at+2:]] != nil {
			level |= transposed
		}
		records = appendUint24(records, len(pairs)/3)
		records = binary.LittleEndian.AppendUint16(records, uint16(math.Round(100*u.cost)))
		records = append(records, signed(u.backoff), signed(spoken.follows("<s>", w.token)-u.cost),
			unsigned(spoken.follows(w.token, "</s>")), level, unsigned(net.cost(w)))
		for _, pair := range keptPairs(u, spoken, lines) {
			pairs = appendUint24(pairs, pair)
		}
	}
	return slices.Concat(appendUint24(records, len(pairs)/3), pairs), nil
}

func keptPairs(u unigram, spoken languageModel, lines map[string][]int) (pairs []int) {
	for _, pair := range u.after {
		first := spoken.word(pair.first)
		surprise := math.Abs(first.backoff + u.cost - pair.cost)
		if math.Pow(10, -first.cost-pair.cost)*surprise > pairThreshold {
			for _, line := range lines[pair.first] {
				pairs = append(pairs, line<<(24-wordBits)|int(min(127, math.Round(20*pair.cost))))
			}
		}
	}
	slices.Sort(pairs)
	return pairs
}

func unsigned(cost float64) byte { return byte(min(255, math.Round(20*cost))) }
func signed(cost float64) byte   { return byte(int8(max(-128, min(127, math.Round(20*cost))))) }

func appendUint24(to []byte, n int) []byte { return append(to, byte(n), byte(n>>8), byte(n>>16)) }
