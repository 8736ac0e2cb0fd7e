package anagram

import (
	"slices"
	"strings"
)

// What is measured of an anagram. Its cost is their weighted sum, and the cheapest comes first.
const (
	// Summed over its words:
	perWord     = iota
	rarity      // -log10 of the word's probability in speech
	unwritten   // how much more that is in writing
	obscurity   // SCOWL's level, in tens
	rare        // it is beyond a small dictionary
	named       // it is a name
	stub        // it has two letters and is not common, like "ex"
	filler      // it joins any two words into what only looks like a phrase: "or"
	voice       // it makes a few words a remark: "I", "not"
	kept        // it was in the phrase or comes twice, so it is no surprise
	relatedness // how near it is in meaning to the phrase
	insight     // relatedness again, more for a rare word and less for a familiar one
	flavour     // how much more it is like the stirring words than the flat ones
	length      // squared, since one long word is a better find than two short ones
	// Of the words together:
	aptness   // how near their joint meaning is to the phrase
	coverage  // how near each word of the phrase is to one of them
	coherence // how near they are to each other
	// Of their order, as costs of the model:
	opening
	pairing
	closing
	clashes // as in "a egg"
	traitCount
)

type traits [traitCount]float32

// weights come from TestFit.
var weights = traits{
	perWord: 0.33, rarity: 0.82, unwritten: 0.22, obscurity: 0.25, rare: 0.87, named: 1.15, stub: 0.55, filler: 1.58,
	voice: -1.30, kept: 1.27, relatedness: -4.02, insight: -0.61, flavour: -3.05, length: -0.22,
	aptness: -1.97, coverage: -1.96, coherence: -1.87,
	opening: 0.13, pairing: 0.93, closing: 1.62, clashes: 1.00,
}

func (t *traits) weighed(by *traits) (cost float32) {
	for i := range t {
		cost += t[i] * by[i]
	}
	return cost
}

const (
	commonCost = 300 // a cheaper word, such as "the" or "have", says nothing of a topic
	rarestCost = 750 // beyond this the model has heard too little to tell words apart
)

// familiarLevel is the last of SCOWL's levels that a small dictionary has.
const familiarLevel = 50

// judge measures words and anagrams against one phrase.
type judge struct {
	*dictionary
	letters   string    // the phrase's, in its order
	own       []string  // the phrase's standard keys, sorted
	subjects  []meaning // of each of its words that has one
	topic     meaning   // of them all
	estimates []int16   // by word; 0 until asked for
	opinions  map[int]*opinion
}

// opinion is what a judge makes of a word on the shortlist.
type opinion struct {
	traits   traits
	meaning  *meaning  // nil for a common word
	nearness []float32 // to each subject; nil for a word that is not telling
}

func (d *dictionary) newJudge(phrase Phrase) *judge {
	j := &judge{dictionary: d, letters: phrase.letters(), estimates: make([]int16, d.size()), opinions: map[int]*opinion{}}
	for _, key := range phrase.words {
		j.own = append(j.own, d.standardKey(key))
		word := d.likeliest(key)
		if word == unlisted { // perhaps a possessive
			word = d.likeliest(strings.TrimSuffix(key, "s"))
		}
		m := d.vectors.of(word)
		if m != (meaning{}) && d.cost(word) >= commonCost {
			j.subjects = append(j.subjects, m)
			j.topic.add(&m)
		}
	}
	slices.Sort(j.own)
	j.topic.normalise()
	return j
}

// estimate is what a word is likely to add to an anagram's cost, on the scale of the dictionary's costs.
func (j *judge) estimate(word int) int {
	if j.estimates[word] == 0 {
		t := j.traitsOf(word)
		t[coverage] = t[relatedness] / 2
		t[aptness] = t[relatedness] / 2
		j.estimates[word] = int16(100 * t.weighed(&weights) / weights[rarity])
	}
	return int(j.estimates[word])
}

func (j *judge) traitsOf(word int) traits {
	const middlingRarity = 4.5
	cost := j.cost(word)
	letters := len(j.key(word))
	t := traits{
		perWord: 1,
		rarity:  float32(min(cost, rarestCost)) / 100,
		named:   oneIf(j.isName(word)),
		stub:    oneIf(letters == 2 && cost >= commonCost),
		filler:  oneIf(slices.Contains(j.fillers, j.key(word))),
		voice:   oneIf(slices.Contains(j.voices, j.key(word))),
		kept:    oneIf(j.isOwn(word)),
		length:  float32(letters*letters) / 25,
	}
	if j.model != nil {
		t[unwritten] = float32(j.model.written(word))/100 - t[rarity]
		t[obscurity] = float32(j.model.level(word)) / 10
		t[rare] = oneIf(j.model.level(word) > familiarLevel)
	}
	if cost < commonCost || j.vectors == "" {
		return t
	}
	m := j.vectors.of(word)
	t[flavour] = m.cosine(&j.taste)
	if j.telling(word) {
		t[relatedness] = max(0, m.cosine(&j.topic))
		t[insight] = t[relatedness] * (t[rarity] - middlingRarity)
	}
	return t
}

func (j *judge) opinion(word int) *opinion {
	if word == unlisted {
		return &opinion{}
	}
	o := j.opinions[word]
	if o != nil {
		return o
	}
	o = &opinion{traits: j.traitsOf(word)}
	j.opinions[word] = o
	if j.cost(word) >= commonCost {
		o.meaning = new(j.vectors.of(word))
	}
	if j.telling(word) {
		for i := range j.subjects {
			o.nearness = append(o.nearness, o.meaning.cosine(&j.subjects[i]))
		}
	}
	return o
}

func (j *judge) isOwn(word int) bool { return slices.Contains(j.own, j.key(j.standard(word))) }

// telling reports whether it is notable that a word is close to the phrase in meaning: the word is neither common
// nor a form of one of the phrase's words.
func (j *judge) telling(word int) bool {
	return len(j.subjects) > 0 && j.cost(word) >= commonCost && !j.isOwn(word) &&
		!slices.ContainsFunc(j.own, func(own string) bool { return akin(j.key(word), own) })
}

// akin reports whether two words begin alike, or one contains the other.
func akin(a, b string) bool {
	const stem = 4
	if len(a) > len(b) {
		a, b = b, a
	}
	if len(a) < stem {
		return len(a) == stem-1 && strings.HasPrefix(b, a)
	}
	return a[:stem] == b[:stem] || strings.Contains(b, a)
}

// measure finds the traits of an anagram that do not depend on its order.
func (j *judge) measure(words []typedWord) (t traits) {
	var nearest [MaxLetters]float32
	var earlier [MaxWords]*meaning
	var joint meaning
	var pairs float32
	for i, w := range words {
		o := j.opinion(w.word)
		for trait := range t {
			t[trait] += o.traits[trait]
		}
		for subject, nearness := range o.nearness {
			nearest[subject] = max(nearest[subject], nearness)
		}
		if slices.ContainsFunc(words[:i], func(other typedWord) bool { return other.key == w.key }) {
			t[kept]++
			continue
		}
		earlier[i] = o.meaning
		if o.nearness != nil {
			joint.add(o.meaning)
		}
		for _, other := range earlier[:i] {
			if other != nil && o.meaning != nil {
				t[coherence] += o.meaning.cosine(other)
				pairs++
			}
		}
	}
	t[voice] = min(t[voice], 1) // or "no no" would be the best of remarks
	joint.normalise()
	t[aptness] = max(0, joint.cosine(&j.topic))
	t[coherence] /= max(1, pairs)
	for _, nearness := range nearest[:len(j.subjects)] {
		t[coverage] += nearness / float32(len(j.subjects))
	}
	return t
}

func oneIf(condition bool) float32 {
	if condition {
		return 1
	}
	return 0
}
