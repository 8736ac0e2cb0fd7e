package main

import (
	"errors"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// wordNet is Princeton's dictionary.
type wordNet struct {
	senses    map[string][]sense // by headword
	irregular map[string]string  // the headword of a form such as "geese"
	uses      map[string]int     // of each word in the definitions and examples
	length    int                // of those, in words
}

type sense struct {
	place int      // among the headword's senses in one part of speech, from 1 for the commonest
	words []string // its synonyms and the words of its definition, once each
}

func readWordNet(folder string) (wordNet, error) {
	net := wordNet{map[string][]sense{}, map[string]string{}, map[string]int{}, 0}
	letters := regexp.MustCompile(`[a-z]+`)
	tokens := regexp.MustCompile(`[a-z']+`)
	for _, part := range []string{"noun", "verb", "adj", "adv"} {
		data, err1 := os.ReadFile(filepath.Join(folder, "data."+part))
		index, err2 := os.ReadFile(filepath.Join(folder, "index."+part))
		forms, err3 := os.ReadFile(filepath.Join(folder, part+".exc"))
		if err := errors.Join(err1, err2, err3); err != nil {
			return net, err
		}
		// A line of data is an ID, two codes, a count, that many synonyms with a code each, links, | and the definition.
		// Examples follow it in quotes. The licence at the top of each file is indented.
		defined := map[string][]string{}
		for line := range strings.Lines(strings.ToLower(string(data))) {
			head, text, found := strings.Cut(line, "|")
			if found {
				for _, token := range tokens.FindAllString(text, -1) {
					net.uses[token]++
					net.length++
				}
				fields := strings.Fields(head)
				text, _, _ = strings.Cut(text, `"`)
				count, _ := strconv.ParseInt(fields[3], 16, 0)
				for i := range count {
					synonym, _, _ := strings.Cut(fields[4+2*i], "(")
					text += " " + synonym
				}
				defined[fields[0]] = slices.Compact(slices.Sorted(slices.Values(letters.FindAllString(text, -1))))
			}
		}
		// A line of the index is a headword, a code and a count, and ends in that many IDs.
		for line := range strings.Lines(string(index)) {
			fields := strings.Fields(line)
			if line[0] != ' ' {
				count, _ := strconv.Atoi(fields[2])
				for i, id := range fields[len(fields)-count:] {
					net.senses[fields[0]] = append(net.senses[fields[0]], sense{i + 1, defined[id]})
				}
			}
		}
		for line := range strings.Lines(string(forms)) {
			fields := strings.Fields(line)
			net.irregular[fields[0]] = fields[1]
		}
	}
	return net, nil
}

// headword undoes an inflection. A plural with a few senses of its own (eyes, letters) still goes to its singular.
func (n wordNet) headword(key string) string {
	head, found := n.irregular[key]
	if found {
		return head
	}
	for _, ending := range [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}} {
		stem, cut := strings.CutSuffix(key, ending[0])
		own := len(n.senses[key])
		stems := len(n.senses[stem+ending[1]])
		if cut && len(stem) > 2 && stems > 0 && (own == 0 || ending[0] == "s" && 2*own < stems) {
			return stem + ending[1]
		}
	}
	return key
}

// cost is -log10 of a word's probability in the dictionary's prose.
func (n wordNet) cost(w word) float64 {
	const unseen = 0.3
	return -math.Log10((float64(n.uses[strings.ToLower(w.spelling)]) + unseen) / float64(n.length))
}

// links sums, by headword, the vectors of the words that define it and of those that it helps to define. The rarer and
// the earlier a defining word, the more it counts.
func (n wordNet) links(vectors map[string]vector, spoken languageModel) (defining, defined map[string]vector) {
	const telling, least, most = 3, 2.5, 5.5 // costs
	defining = map[string]vector{}
	defined = map[string]vector{}
	for _, head := range slices.Sorted(maps.Keys(n.senses)) { // sums depend on their order
		for _, s := range n.senses[head] {
			for _, word := range s.words {
				cost := spoken.word(word).cost
				other := n.headword(word)
				if cost >= telling && other != head {
					weight := (min(cost, most) - least) / float64(s.place)
					defining[head] = defining[head].plus(weight, vectors[word])
					defined[other] = defined[other].plus(weight, vectors[head])
				}
			}
		}
	}
	return defining, defined
}
