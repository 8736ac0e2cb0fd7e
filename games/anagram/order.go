package anagram

import (
	"math"
	"slices"
)

// arrange puts at most MaxWords words in the order that reads best, and records that order's traits.
// The first few words, as many as together says, stay side by side and in their order.
func (d *dictionary) arrange(words []typedWord, together int, t *traits) {
	// The row and the column after the words' stand for the start and the end of the sentence.
	var steps [MaxWords + 1][MaxWords + 1]float32
	edge := len(words)
	for i, first := range words {
		start, end := d.edges(first)
		steps[edge][i] = weights[opening] * start
		steps[i][edge] = weights[closing] * end
		for j, second := range words {
			if i != j {
				pair, clash := d.step(first, second)
				steps[i][j] = weights[pairing]*pair + weights[clashes]*clash
			}
		}
	}
	for i := range together - 1 {
		for next := range steps[i] {
			if next != i+1 {
				steps[i][next] = float32(math.Inf(1))
			}
		}
	}
	order := cheapestTour(&steps, edge)
	before := slices.Clone(words)
	for place := range words {
		words[place] = before[order[place]]
		if place > 0 {
			pair, clash := d.step(words[place-1], words[place])
			t[pairing] += pair
			t[clashes] += clash
		}
	}
	t[opening], _ = d.edges(words[0])
	_, t[closing] = d.edges(words[edge-1])
}

// edges are the costs of beginning and of ending with a word.
func (d *dictionary) edges(w typedWord) (start, end float32) {
	if d.model == nil || w.word == unlisted {
		return 0, d.glue(w.word)
	}
	return float32(d.model.opening(w.word)) / 100, float32(d.model.closing(w.word)) / 100
}

func (d *dictionary) step(first, second typedWord) (pair, clash float32) {
	if d.model == nil {
		pair = d.glue(first.word) * (d.glue(second.word) - 0.5)
	} else if first.word != unlisted && second.word != unlisted {
		pair = float32(d.model.pairing(first.word, second.word)) / 100
	}
	return pair, oneIf(d.clash != nil && d.clash(first.key, second.key))
}

// cheapestTour tries every way from the edge through all the places before it, and back.
func cheapestTour(steps *[MaxWords + 1][MaxWords + 1]float32, edge int) (best [MaxWords]int) {
	var trial [MaxWords]int
	lowest := float32(math.MaxFloat32)
	var extend func(placed, last int, used uint, spent float32)
	extend = func(placed, last int, used uint, spent float32) {
		if placed == edge && spent+steps[last][edge] < lowest {
			best = trial
			lowest = spent + steps[last][edge]
		}
		for next := range edge {
			if used>>next&1 == 0 {
				trial[placed] = next
				extend(placed+1, next, used|1<<next, spent+steps[last][next])
			}
		}
	}
	extend(0, edge, 0, 0)
	return best
}
