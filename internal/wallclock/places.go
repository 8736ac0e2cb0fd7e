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
		!slices.Contains([]string{
			"north", "south", "west", "victoria", "cordoba", "merida", "samoa", "san juan", "la rioja", "santa isabel", "davis", "kanton", "norfolk",
		}, p.city)
}
