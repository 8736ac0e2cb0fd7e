package main

import (
	"errors"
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
}

type sense struct {
	place int      // among the headword's senses in one part of speech, from 1 for the commonest
	words []string // its synonyms and the words of its definition, once each
}

func readWordNet(folder string) (wordNet, error) {
	net, letters := wordNet{map[string][]sense{}, map[string]string{}}, regexp.MustCompile(`[a-z]+`)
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
			if head, text, found := strings.Cut(line, "|"); found {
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
			if fields := strings.Fields(line); line[0] != ' ' {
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
	if head, found := n.irregular[key]; found {
		return head
	}
	for _, ending := range [][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"ed", "e"}, {"ed", ""}, {"ing", "e"}, {"ing", ""}} {
		stem, cut := strings.CutSuffix(key, ending[0])
		own, stems := len(n.senses[key]), len(n.senses[stem+ending[1]])
		if cut && len(stem) > 2 && stems > 0 && (own == 0 || ending[0] == "s" && 2*own < stems) {
			return stem + ending[1]
		}
	}
	return key
}

// definition is the direction of the words that define a word, of which the rarer and the earlier count for more.
func (n wordNet) definition(key string, vectors map[string]vector, spoken languageModel) (sum vector) {
	const telling, least, most = 3, 2.5, 5.5 // costs
	head := n.headword(key)
	for _, s := range n.senses[head] {
		for _, word := range s.words {
			if cost := spoken.word(word).cost; cost >= telling && n.headword(word) != head {
				sum = sum.plus((min(cost, most)-least)/float64(s.place), vectors[word])
			}
		}
	}
	return sum.unit()
}
