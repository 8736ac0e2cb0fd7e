// Package wallclock reads times of day and time zones as people type them, and
// finds the moment at which a zone's clocks show a time.
package wallclock

import (
	"fmt"
	"regexp"
	"strconv"
	"time"
)

// Time is a time of day, in minutes after midnight.
type Time int

var timePattern = regexp.MustCompile(`^(\d\d?)(?: ?[:.h]? ?([0-5]\d))??(?: ?(?:([ap])\.? ?m\.?|h|uhr))?$`)

// beforeTimeWord matches what may come before noon or midnight, as in "12 noon" and "à midi".
const beforeTimeWord = `^(?:(?:at|a|al|a la|ao|um|12|12:00) )?`

var (
	noonPattern     = regexp.MustCompile(beforeTimeWord + `(?:noon|mid[ -]?day|medio[ -]?dia|midi|mittags?|meio[ -]?dia)\.?$`)
	midnightPattern = regexp.MustCompile(beforeTimeWord + `(?:mid[ -]?night|media[ -]?noche|minuit|mitternachts?|meia[ -]?noite)\.?$`)
)

// ParseTime reads a time such as 9, 09:00, 0930, 9 PM, 21.30, 21h30, noon or midnight.
func ParseTime(typed string) (Time, bool) {
	typed = fold(typed)
	switch {
	case noonPattern.MatchString(typed):
		return 12 * 60, true
	case midnightPattern.MatchString(typed):
		return 0, true
	}
	match := timePattern.FindStringSubmatch(typed)
	if match == nil {
		return 0, false
	}
	hour, minute := number(match[1]), number(match[2])
	half := match[3]
	if half != "" {
		if hour < 1 || hour > 12 {
			return 0, false
		}
		hour %= 12
		if half == "p" {
			hour += 12
		}
	}
	if hour > 23 {
		return 0, false
	}
	return Time(hour*60 + minute), true
}

// number reads the digits that a pattern matched. None are zero.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// String gives the time as 21:00.
func (t Time) String() string { return fmt.Sprintf("%02d:%02d", t/60, t%60) }

// On is the moment at which the clocks of a place show t on a date. A time that
// they show twice comes the first time. One that they skip comes as the gap
// ends or, if the gap ends the date, in the last minute before it.
func (t Time) On(year int, month time.Month, day int, in *time.Location) time.Time {
	face := time.Date(year, month, day, 0, int(t), 0, 0, time.UTC)
	// time.Date promises neither side of a change, so try the offset of each.
	const margin = 24 * time.Hour
	var at time.Time
	for _, side := range []time.Duration{-margin, margin} {
		_, assumed := face.Add(side).In(in).Zone()
		at = face.Add(-time.Duration(assumed) * time.Second).In(in)
		_, actual := at.Zone()
		if actual == assumed {
			return at
		}
	}
	_, change := at.ZoneBounds()
	if change.Day() != face.Day() {
		return change.Add(-time.Minute)
	}
	return change
}
