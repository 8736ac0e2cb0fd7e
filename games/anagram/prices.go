package anagram

import (
	"math"
	"math/bits"
)

// Every anagram spends the same letters, so taking a price for each letter off the words' costs leaves their order as
// it is. With the right prices a word's cost also says what it leaves behind: one that uses up scarce vowels looks dear
// at once. That is what lets the walk prune early. Any prices give the same results, as long as no cost is negative.

// discount takes the prices off every entry.
func (x *index) discount() {
	prices := x.balancedPrices()
	lowest := int32(math.MaxInt32) // cost for each letter
	for i := range x.entries {
		e := &x.entries[i]
		length := int32(0)
		for field := range x.masks {
			n := x.count(e.letters, field)
			e.cost -= n * int32(prices[field])
			length += n
		}
		lowest = min(lowest, e.cost/length-1)
	}
	for field := range x.masks {
		x.raise(field, lowest)
	}
	// Whatever cost is still left above zero is shared among the letters, one after another.
	for share := int32(4); share > 0; share-- {
		for field := range x.masks {
			room := int32(unlistedCost)
			for _, e := range x.entries {
				n := x.count(e.letters, field)
				if e.cost < room*n {
					room = e.cost / n
				}
			}
			x.raise(field, room/share)
		}
	}
}

func (x *index) raise(field int, price int32) {
	for i := 0; price != 0 && i < len(x.entries); i++ {
		x.entries[i].cost -= price * x.count(x.entries[i].letters, field)
	}
}

func (p *packing) count(c counts, field int) int32 {
	return int32(c & p.masks[field] >> bits.TrailingZeros64(uint64(p.masks[field])))
}

// balancedPrices looks, by iterative scaling, for prices at which the words that seem cheap use the letters in the
// proportions that the phrase has. The constants come from BenchmarkSlowestSearch.
func (x *index) balancedPrices() (prices [26]float64) {
	const (
		rounds    = 10
		common    = 520 // dearer words hardly count
		softness  = 75  // a word that costs this much more weighs 1/e as much
		meanPrice = 30
	)
	spread := func(c counts) (letters [26]float64, length float64) {
		for field := range x.masks {
			letters[field] = float64(x.count(c, field))
			length += letters[field]
		}
		return letters, length
	}
	want, length := spread(x.phrase)
	for range rounds {
		var use [26]float64
		var total, mean float64
		for _, e := range x.entries {
			if e.cost > common {
				continue
			}
			letters, n := spread(e.letters)
			cost := float64(e.cost) - meanPrice*n
			for field := range x.masks {
				cost -= prices[field] * letters[field]
			}
			weight := math.Exp(-cost / softness)
			for field := range x.masks {
				use[field] += weight * letters[field]
			}
			total += weight * n
		}
		for field := range x.masks {
			shortfall := math.Log(want[field] / length * total / (use[field] + math.SmallestNonzeroFloat32))
			prices[field] += softness / 2 * max(-1, min(1, shortfall))
			mean += prices[field] * want[field] / length
		}
		for field := range x.masks {
			prices[field] -= mean
		}
	}
	return prices
}
