package main

import (
	"math"
	"slices"
)

// dimensions is how many numbers are kept of each vector.
const dimensions = 152

type vector [300]float64

// The conversions below stop a processor from fusing two roundings into one, which would change the output.

func (v vector) plus(times float64, other vector) vector {
	for i := range v {
		v[i] += float64(times * other[i])
	}
	return v
}

func (v vector) dot(other vector) (sum float64) {
	for i := range v {
		sum += float64(v[i] * other[i])
	}
	return sum
}

func (v vector) unit() vector {
	if v == (vector{}) {
		return v
	}
	return vector{}.plus(1/math.Sqrt(v.dot(v)), v)
}

func mean(vectors []vector) (m vector) {
	for _, v := range vectors {
		m = m.plus(1/float64(len(vectors)), v)
	}
	return m
}

// mainAxes finds the directions in which centred vectors differ most, by power iteration on their covariance.
// An axis is the shorter the more they spread along it.
func mainAxes(vectors []vector) (axes [dimensions]vector) {
	const rounds = 500
	var covariance [len(vector{})]vector
	for _, v := range vectors {
		for i := range covariance {
			covariance[i] = covariance[i].plus(v[i], v)
		}
	}
	for n := range axes {
		axis := covariance[0]
		next := vector{}
		for range rounds {
			for i := range next {
				next[i] = covariance[i].dot(axis)
			}
			axis = next.unit()
		}
		variance := next.dot(axis)
		for i := range covariance {
			covariance[i] = covariance[i].plus(-float64(variance*axis[i]), axis)
		}
		axes[n] = vector{}.plus(1/math.Sqrt(math.Sqrt(variance)), axis)
	}
	return axes
}

// ofUsage reduces spaCy's vectors to their main axes. That damps the widest, which say more of how common a word is,
// and of what kind, than of what it is about.
func ofUsage(words []word, spoken languageModel, written spacy) map[string]vector {
	const commonCost = 6
	var common []vector
	for _, w := range words {
		v := written.vector(w)
		if v != (vector{}) && spoken.word(w.token).cost < commonCost {
			common = append(common, v)
		}
	}
	centre := mean(common)
	for i, v := range common {
		common[i] = v.plus(-1, centre)
	}
	axes := mainAxes(common)
	vectors := map[string]vector{}
	for _, w := range words {
		v := written.vector(w)
		if v != (vector{}) {
			var reduced vector
			v = v.plus(-1, centre)
			for i := range axes {
				reduced[i] = v.dot(axes[i])
			}
			vectors[w.key] = reduced.unit()
		}
	}
	return vectors
}

// centred gives the words their headwords' directions, less what those have in common.
func centred(sums map[string]vector, words []word, net wordNet) []vector {
	vectors := make([]vector, len(words))
	for i, w := range words {
		vectors[i] = sums[net.headword(w.key)].unit()
	}
	centre := mean(slices.DeleteFunc(slices.Clone(vectors), func(v vector) bool { return v == vector{} }))
	for i, v := range vectors {
		if v != (vector{}) {
			vectors[i] = v.plus(-1, centre).unit()
		}
	}
	return vectors
}

// encodeVectors draws each word from how it is used towards its headword, its definition and the words that it defines.
func encodeVectors(words []word, spoken languageModel, written spacy, net wordNet) (file []byte) {
	const toHeadword, toDefining, toDefined = 0.5, 0.5, 0.3
	step := 0.335 / math.Sqrt(dimensions) // the best for 16 levels of a normal distribution
	usage := ofUsage(words, spoken, written)
	definingSums, definedSums := net.links(usage, spoken)
	defining := centred(definingSums, words, net)
	defined := centred(definedSums, words, net)
	nibble := func(x float64) byte { return byte(max(0, min(15, math.Floor(x/step)+8))) }
	for i, w := range words {
		v := usage[w.key].plus(toHeadword, usage[net.headword(w.key)]).unit()
		v = v.plus(toDefining, defining[i]).plus(toDefined, defined[i]).unit()
		var packed [dimensions / 2]byte
		if v != (vector{}) && !w.contraction() {
			for i := range packed {
				packed[i] = nibble(v[2*i]) | nibble(v[2*i+1])<<4
			}
		}
		file = append(file, packed[:]...)
	}
	return file
}
