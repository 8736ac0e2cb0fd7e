// Package daily turns a date into three puzzles, with the facts that explain their answers, and keeps the streak rule.
// Each kind of puzzle is ranked by difficulty and cut into a share for each weekday, which the weeks go round.
// Any change to that changes what every Parlor sets. Players, tries and wording are the caller's.
package daily

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"
)

// Day is a date, by its number: 1 is 2026-01-01.
type Day int

const (
	secondsADay = 24 * 60 * 60
	dayZero     = 20453 // 2025-12-31, in days since 1970
	weekdays    = 7
)

// On is the day that a moment falls in, where its clock is.
func On(t time.Time) Day {
	_, offset := t.Zone()
	return Day((t.Unix()+int64(offset))/secondsADay - dayZero)
}

// Open returns the first and the last day that can be played in any time zone. A day begun before midnight can still be finished.
func Open(now time.Time) (first, last Day) {
	return On(now.UTC().Add(-12*time.Hour)) - 1, On(now.UTC().Add(14 * time.Hour))
}

// Date is the day's midnight in UTC.
func (d Day) Date() time.Time { return time.Unix((int64(d)+dayZero)*secondsADay, 0).UTC() }

// Month is the first day of its month.
func (d Day) Month() Day { return d - Day(d.Date().Day()-1) }

// LastOfMonth is the last day of the month that the day is in.
func (d Day) LastOfMonth() Day { return On(d.Month().Date().AddDate(0, 1, -1)) }

// calendar gives the week, counted from 1970, and the weekday, from 0 for Monday.
func (d Day) calendar() (week, weekday int) {
	sinceMonday := int(d) + dayZero + 3 // 1970 began on a Thursday
	return sinceMonday / weekdays, sinceMonday % weekdays
}

// share is the i-th of n equal parts.
func share[T any](all []T, i, n int) []T { return all[i*len(all)/n : (i+1)*len(all)/n] }

// inTurn cycles through the items in a fixed order that looks random. They are sorted by their hashes,
// which no version of Go can change.
func inTurn[T any](items []T, turn int) T {
	type hashed struct {
		item T
		hash [sha256.Size]byte
	}
	order := make([]hashed, len(items))
	for i, item := range items {
		order[i] = hashed{item, sha256.Sum256(fmt.Append(nil, item))}
	}
	slices.SortFunc(order, func(a, b hashed) int { return bytes.Compare(a.hash[:], b.hash[:]) })
	return order[turn%len(order)].item
}
