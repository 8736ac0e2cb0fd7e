package anagram

import "math"

// vectors reads vectors.bin in place. For each word it has 152 numbers of 4 bits, the lower half of a byte first and
// 7.5 above their value. A word without a vector has zeros, which no vector is.
type vectors string

const dimensions = 152

// meaning is a direction, or zero. Words that are used alike point alike.
type meaning [dimensions]float32

func (v vectors) of(word int) (m meaning) {
	const size = dimensions / 2
	if v == "" || word == unlisted {
		return m
	}
	var bits byte
	for i, b := range []byte(v[word*size:][:size]) {
		m[2*i] = float32(b&15) - 7.5
		m[2*i+1] = float32(b>>4) - 7.5
		bits |= b
	}
	if bits == 0 {
		return meaning{}
	}
	m.normalise()
	return m
}

func (m *meaning) add(other *meaning) {
	for i := range m {
		m[i] += other[i]
	}
}

func (m *meaning) normalise() {
	square := m.cosine(m)
	if square > 0 {
		scale := float32(1 / math.Sqrt(float64(square)))
		for i := range m {
			m[i] *= scale
		}
	}
}

func (m *meaning) cosine(other *meaning) float32 {
	var a, b, c, d float32 // four sums, which the processor can work on at once
	for i := 0; i < dimensions; i += 4 {
		a += m[i] * other[i]
		b += m[i+1] * other[i+1]
		c += m[i+2] * other[i+2]
		d += m[i+3] * other[i+3]
	}
	return a + b + c + d
}
