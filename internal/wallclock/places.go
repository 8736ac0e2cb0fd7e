package wallclock

import (
	_ "embed" // for zones.txt
	"slices"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // for a system that has no zone files
)

// zoneNames lists the zones in Go's copy of the IANA time zone database, which
// is in the public domain, since time/tzdata cannot list them.
//
//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | grep / | grep -v ^Etc/ | LC_ALL=C sort > zones.txt"
//go:embed zones.txt
var zoneNames string

// A place is a zone that has a name.
type place struct {
	zone       Zone
	name, city string // folded
	location   func() *time.Location
}

var places = sync.OnceValue(func() (all []place) {
	for zone := range strings.FieldsSeq(zoneNames) {
		name := fold(zone)
		all = append(all, place{Zone(zone), name, name[strings.LastIndex(name, "/")+1:], sync.OnceValue(func() *time.Location {
			if location, err := time.LoadLocation(zone); err == nil {
				return location
			}
			return time.UTC
		})})
	}
	return all
})

// unique reports whether the city alone says which zone is meant. The last part
// of US/Central or America/Indiana/Petersburg does not.
func (p place) unique() bool {
	area := strings.TrimSuffix(p.name, "/"+p.city)
	return slices.Contains([]string{"africa", "america", "antarctica", "arctic", "asia", "atlantic", "australia", "europe", "indian", "pacific"}, area) &&
		!slices.Contains([]string{"north", "south", "west", "victoria", "cordoba", "merida"}, p.city)
}

// popular are the zones that are suggested first.
var popular = []Zone{
	"America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Toronto",
	"America/Mexico_City", "America/Bogota", "America/Santiago", "America/Argentina/Buenos_Aires", "America/Sao_Paulo",
	"Europe/London", "Europe/Lisbon", "Europe/Madrid", "Europe/Paris", "Europe/Berlin", "Europe/Athens", "Europe/Istanbul",
	"Africa/Lagos", "Africa/Johannesburg", "Asia/Kolkata", "Asia/Singapore", "Asia/Tokyo", "Australia/Sydney", "Pacific/Auckland",
}

// SuggestZones lists at most 25 zones for what has been typed so far: the one
// that it names, those whose city begins so, and those that contain it.
func SuggestZones(typed string) []Zone {
	const most = 25
	var found []Zone
	add := func(z Zone) {
		if len(found) < most && !slices.Contains(found, z) {
			found = append(found, z)
		}
	}
	if z, ok := ParseZone(typed); ok {
		add(z)
	}
	typed = fold(typed)
	if typed == "" {
		return append([]Zone{""}, popular...)
	}
	for _, fits := range []func(place) bool{
		func(p place) bool { return strings.HasPrefix(p.city, typed) && slices.Contains(popular, p.zone) },
		func(p place) bool { return strings.HasPrefix(p.city, typed) },
		func(p place) bool { return strings.Contains(p.name, typed) && slices.Contains(popular, p.zone) },
		func(p place) bool { return strings.Contains(p.name, typed) },
	} {
		for _, p := range places() {
			if fits(p) {
				add(p.zone)
			}
		}
	}
	for hour := -12; hour <= 14; hour++ {
		z := offsetZone(hour * 60)
		if strings.HasPrefix(fold(z.String()), strings.Replace(typed, "gmt", "utc", 1)) {
			add(z)
		}
	}
	return found
}
