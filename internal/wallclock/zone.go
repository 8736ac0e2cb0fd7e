package wallclock

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Zone is a time zone as it is shown and stored: Europe/Berlin, UTC+2 or
// UTC-3:30. The empty Zone is UTC.
type Zone string

// ParseZone reads a zone's name, an offset from UTC, or a city, a country or an
// abbreviation that has one obvious zone. It refuses what could mislead: CST is
// three zones, and Etc/GMT+2 is UTC-2.
func ParseZone(typed string) (Zone, bool) {
	typed = fold(typed)
	if minutes, ok := parseOffset(typed); ok {
		return offsetZone(minutes), true
	}
	for _, p := range places() {
		if typed == p.name {
			return p.zone, true
		}
	}
	if z, ok := obviousZone(typed); ok {
		return z, true
	}
	for _, p := range places() {
		if typed == p.city && p.unique() {
			return p.zone, true
		}
	}
	return "", false
}

// IsFixedOffset reports whether the zone is an offset such as UTC+2, which never
// changes to summer time. Plain UTC and the zones of places are not.
func (z Zone) IsFixedOffset() bool {
	minutes, _ := parseOffset(strings.TrimPrefix(fold(string(z)), "etc/"))
	return minutes != 0
}

// String is the zone's name.
func (z Zone) String() string {
	if z == "" {
		return "UTC"
	}
	return string(z)
}

// Location has the zone's rules, which are read once. An unknown zone is UTC.
func (z Zone) Location() *time.Location {
	if z == "" {
		return time.UTC
	}
	if minutes, ok := parseOffset(strings.ToLower(string(z))); ok {
		return time.FixedZone(string(z), minutes*60)
	}
	for _, p := range places() {
		if p.zone == z {
			return p.location()
		}
	}
	return time.UTC
}

var offsetPattern = regexp.MustCompile(`^(?:utc|gmt)$|^(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:h]?(00|30|45)|h)?$`)

// parseOffset reads folded text such as utc+02:00 as minutes east of Greenwich.
func parseOffset(folded string) (minutes int, ok bool) {
	match := offsetPattern.FindStringSubmatch(folded)
	if match == nil {
		return 0, false
	}
	minutes = number(match[2])*60 + number(match[3])
	if match[1] == "-" {
		minutes = -minutes
	}
	return minutes, -12*60 <= minutes && minutes <= 14*60
}

func offsetZone(minutes int) Zone {
	if minutes == 0 {
		return ""
	}
	sign := '+'
	if minutes < 0 {
		sign, minutes = '-', -minutes
	}
	return Zone(strings.TrimSuffix(fmt.Sprintf("UTC%c%d:%02d", sign, minutes/60, minutes%60), ":00"))
}

// fold drops what differs between two ways of typing the same thing: case,
// accents, quotes, kinds of dash and of space.
func fold(typed string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf, unicode.Quotation_Mark), r == '`':
			return -1
		case unicode.Is(unicode.Dash, r):
			return '-'
		case r == '_':
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(typed))
	return tightSlashes.Replace(strings.Join(strings.Fields(plain), " "))
}

var tightSlashes = strings.NewReplacer(" / ", "/", " /", "/", "/ ", "/")
