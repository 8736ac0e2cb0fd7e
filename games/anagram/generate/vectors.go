package main

import (
	"math"
	"slices"
)

const dimensions = 100

type vector [dimensions]float64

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

// mainAxes finds the directions in which vectors differ most, by power iteration. It uses the vectors up.
func mainAxes(vectors []vector, count int) (axes []vector) {
	const rounds = 50
	for range count {
		axis := vectors[0]
		for range rounds {
			var next vector
			for _, v := range vectors {
				next = next.plus(v.dot(axis), v)
			}
			axis = next.unit()
		}
		for i, v := range vectors {
			vectors[i] = v.plus(-v.dot(axis), axis)
		}
		axes = append(axes, axis)
	}
	return axes
}

// ofUsage centres GloVe's vectors and damps their main axes, which say more of how common a word is, and of what kind,
// than of what it is about.
func ofUsage(words []word, spoken languageModel, written glove) map[string]vector {
	const (
		commonCost    = 6
		axes, damping = 5, 0.7
	)
	var common []vector
	for _, w := range words {
		if t, known := written.tokens[w.key]; known && spoken.word(w.token).cost < commonCost {
			common = append(common, t.vector)
		}
	}
	centre := mean(common)
	for i, v := range common {
		common[i] = v.plus(-1, centre).unit()
	}
	damped := mainAxes(common, axes)
	vectors := map[string]vector{}
	for key, t := range written.tokens {
		v := t.vector.plus(-1, centre)
		for _, axis := range damped {
			v = v.plus(-damping*v.dot(axis), axis)
		}
		vectors[key] = v.unit()
	}
	return vectors
}

// encodeVectors draws each word from how it is used towards how it is defined.
func encodeVectors(words []word, spoken languageModel, written glove, net wordNet) (file []byte) {
	const (
		pull = 0.5
		step = 0.0335 // the best for 16 levels of a normal distribution with deviation 0.1
	)
	usage, definitions := ofUsage(words, spoken, written), make([]vector, len(words))
	for i, w := range words {
		definitions[i] = net.definition(w.key, usage, spoken)
	}
	centre := mean(slices.DeleteFunc(slices.Clone(definitions), func(v vector) bool { return v == vector{} }))
	nibble := func(x float64) byte { return byte(max(0, min(15, math.Floor(x/step)+8))) }
	for i, w := range words {
		v := usage[w.key]
		if definitions[i] != (vector{}) {
			v = v.plus(pull, definitions[i].plus(-1, centre).unit()).unit()
		}
		var packed [dimensions / 2]byte
		if v != (vector{}) && !w.contraction() { // GloVe splits contractions in two
			for i := range packed {
				packed[i] = nibble(v[2*i]) | nibble(v[2*i+1])<<4
			}
		}
		file = append(file, packed[:]...)
	}
	return file
}
