package wallclock

import (
	"regexp"
	"slices"
	"strings"
)

// popular are the zones that are suggested first.
var popular = []Zone{
	"America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Toronto",
	"America/Mexico_City", "America/Bogota", "America/Santiago", "America/Argentina/Buenos_Aires", "America/Sao_Paulo",
	"Europe/London", "Europe/Lisbon", "Europe/Madrid", "Europe/Paris", "Europe/Berlin", "Europe/Athens", "Europe/Istanbul",
	"Africa/Lagos", "Africa/Johannesburg", "Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
}

// SuggestZones lists at most 25 zones for what has been typed so far. The zone that it names comes first. Then come the
// zones of the countries, cities and abbreviations that it names or begins, the most populous first.
func SuggestZones(typed string) []Zone {
	const most = 25
	typed = fold(typed)
	if typed == "" {
		return append([]Zone{""}, popular...)
	}
	var candidates []Zone
	if z, ok := ParseZone(typed); ok {
		candidates = append(candidates, z)
	}
	switch {
	case signedPattern.MatchString(typed):
		candidates = append(candidates, offsetsBeginning(typed)...)
	case strings.Contains(typed, "/"):
		candidates = slices.Concat(candidates, zonesBeginning(typed), zonesNamed(typed))
	default:
		candidates = slices.Concat(candidates, zonesNamed(typed), zonesBeginning(typed), offsetsBeginning(typed))
	}
	if len(candidates) == 0 {
		// A part of the text may still be known, as in "Paris, Texas" and "UK time".
		parts := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(",/(", r) })
		for _, part := range slices.Backward(parts) {
			candidates = append(candidates, zonesNamed(strings.TrimSuffix(part, " time"))...)
		}
	}
	var found []Zone
	for _, z := range candidates {
		if len(found) < most && !slices.Contains(found, z) {
			found = append(found, z)
		}
	}
	return found
}

// zonesNamed lists the zones of whatever has the typed name, then a name that begins so, then a later word that does.
func zonesNamed(typed string) (zones []Zone) {
	key := nameKey(typed)
	if key == "" {
		return nil
	}
	for _, fits := range []match{isName, beginsName, beginsWord} {
		for _, e := range knownNames().find(key, fits) {
			zones = append(zones, e.zone)
		}
	}
	return zones
}

// zonesBeginning lists the zones whose own name, or a part of it, begins with a folded text. Popular ones come first.
func zonesBeginning(folded string) []Zone {
	var first, rest []Zone
	for _, p := range places() {
		switch {
		case !strings.Contains("/"+p.name, "/"+folded):
		case slices.Contains(popular, p.zone):
			first = append(first, p.zone)
		default:
			rest = append(rest, p.zone)
		}
	}
	return append(first, rest...)
}

// signedPattern matches the beginning of an offset, up to its sign.
var signedPattern = regexp.MustCompile(`^(?:utc|gmt)? ?[+-]`)

// offsetsBeginning lists the offsets of whole hours that begin with a folded text.
func offsetsBeginning(folded string) (zones []Zone) {
	folded = strings.NewReplacer("gmt", "utc", " ", "").Replace(folded)
	for hour := -12; hour <= 14; hour++ {
		z := offsetZone(hour * 60)
		name := fold(z.String())
		if strings.HasPrefix(name, folded) || strings.HasPrefix(name, "utc"+folded) {
			zones = append(zones, z)
		}
	}
	return zones
}
