package anagram

import (
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
)

// traditional.tsv holds phrases with a well-known answer. The selection is model-labelled.
const traditional = "testdata/traditional.tsv"

var (
	pairFiles = flag.String("pairs", traditional, "files of a phrase, a tab and its answer on each line, parted by commas")
	fitting   = flag.Bool("fit", false, "fit the weights to the pairs, and cross-validate them")
)

const firstResults = 25

// example is a phrase's shortlist, and the answer that a person found.
type example struct {
	file, answer string
	verdicts     []*verdict
}

func readExamples(t *testing.T) (examples []example) {
	for file := range strings.SplitSeq(*pairFiles, ",") {
		raw, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(raw)) {
			text, answer, _ := strings.Cut(line, "\t")
			p := phrase(t, text)
			j := english().newJudge(p)
			examples = append(examples, example{
				file, strings.Join(english().newJudge(phrase(t, answer)).own, " "),
				j.verdicts(j.cheapest(t.Context(), p.letters(), 4, nil).candidates, nil),
			})
		}
	}
	return examples
}

func (e example) isAnswer(v *verdict) bool { return v.answer == e.answer }

// place is -1 for an answer that is not on the shortlist.
func (e example) place(by *traits) int {
	pages, _ := spread(ranked(e.verdicts, by), 100)
	return slices.IndexFunc(pages, e.isAnswer)
}

// report logs how the answers of each file fare, and returns how many are among the first results.
func report(t *testing.T, examples []example, weightsFor func(example int) *traits) (total int) {
	for file := range strings.SplitSeq(*pairFiles, ",") {
		var rows, first, hundred, listed int
		for i, e := range examples {
			if e.file != file {
				continue
			}
			rows++
			if place := e.place(weightsFor(i)); place >= 0 {
				first, hundred, listed = first+int(oneIf(place < firstResults)), hundred+int(oneIf(place < 100)), listed+1
			}
		}
		t.Logf("%s: of %d answers, %d are in the first %d, %d in the first 100 and %d on the shortlist",
			file, rows, first, firstResults, hundred, listed)
		total += first
	}
	return total
}

func TestKnownAnswersRankHigh(t *testing.T) {
	if hits := report(t, readExamples(t), func(int) *traits { return &weights }); *pairFiles == traditional && hits < 58 {
		t.Error("the ranking has become worse")
	}
}

func TestFlavour(t *testing.T) {
	d := english()
	for _, key := range strings.Fields(stirring + " " + flat) {
		if word := d.likeliest(key); d.vectors.of(word) == (meaning{}) || d.unkind[word] {
			t.Errorf("%s is unkind, or has no vector", key)
		}
	}
	j := d.newJudge(phrase(t, "xyz"))
	for _, c := range [][2]string{{"mercy", "gasket"}, {"courage", "twelfth"}, {"weep", "kevin"}} { // none is a sample
		if more, less := j.traitsOf(d.likeliest(c[0]))[flavour], j.traitsOf(d.likeliest(c[1]))[flavour]; more <= 0 || less >= 0 {
			t.Errorf("%q have the flavours %v and %v", c, more, less)
		}
	}
}

func TestFit(t *testing.T) {
	if !*fitting {
		t.Skip("needs -fit")
	}
	const folds = 5
	examples := readExamples(t)
	var without [folds]traits
	for fold := range folds {
		var others []example
		for i, e := range examples {
			if i%folds != fold {
				others = append(others, e)
			}
		}
		without[fold] = fit(others)
	}
	t.Log("With weights fitted to the other four fifths:")
	report(t, examples, func(i int) *traits { return &without[i%folds] })
	t.Log("Fitted to all, in the order of the traits:", fmt.Sprintf("%.2f", fit(examples)))
}

// fit makes the answers as likely as it can, taking a cost for a negative logarithm of odds. It uses Rprop: each weight
// has a step, which grows while its slope keeps its sign.
func fit(examples []example) (w traits) {
	var steps, last traits
	for range 120 {
		slope := w // a pull towards zero
		for _, e := range examples {
			e.addSlope(&slope, &w)
		}
		for i := range w {
			if slope[i]*last[i] < 0 {
				steps[i], slope[i] = steps[i]/2, 0
				continue
			}
			steps[i] = max(0.001, steps[i]*1.2)
			w[i] -= float32(math.Copysign(float64(steps[i]), float64(slope[i])))
		}
		last = slope
	}
	return w
}

// addSlope learns from phrases alone, since single words come first whatever they cost.
func (e example) addSlope(slope, w *traits) {
	at := slices.IndexFunc(e.verdicts, e.isAnswer)
	if at < 0 || e.verdicts[at].words == 1 {
		return
	}
	answer := &e.verdicts[at].traits
	var expected traits
	cost, total := answer.weighed(w), float32(0)
	for _, v := range e.verdicts {
		if v.words > 1 {
			odds := float32(math.Exp(float64(cost - v.traits.weighed(w))))
			for i := range expected {
				expected[i] += odds * v.traits[i]
			}
			total += odds
		}
	}
	for i := range slope {
		slope[i] += answer[i] - expected[i]/total
	}
}
