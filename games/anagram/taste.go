package anagram

import "strings"

// People enjoy an anagram that speaks of the great themes, and pass over one of measures, parts and first names.
// These model-labelled samples of each place every other word between them. None is an insult, or it would draw others.
const (
	stirring = `truth honest desire soul pride wise beauty spirit secret dream zeal tale yearn sorrow wisdom pity
		glory solemn heart noble love fear hope joy great true kind lady man charm sweet dear cry seek hide rich poor art voice`
	flat = `second sixth eighth nine four cent mile inch yard unit rate format cable cell port length prefix proton hertz franc
		tubing pulley leased towed versus via per lower larger week team term net tier rental sensor rotor inlet ester ratio
		tenant reset chris steve robert tony keenan dianne clyde pedro`
)

// leading returns the direction from the mean of some words to the mean of others.
func (d *dictionary) leading(from, to string) (way meaning) {
	add := func(keys []string, sign float32) {
		for _, key := range keys {
			for i, x := range d.vectors.of(d.likeliest(key)) {
				way[i] += sign * x / float32(len(keys))
			}
		}
	}
	add(strings.Fields(from), -1)
	add(strings.Fields(to), 1)
	way.normalise()
	return way
}
