package wallclock

import (
	"bytes"
	"compress/gzip"
	_ "embed" // for names.tsv.gz
	"io"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
)

// packedNames has a line for each entry, the heaviest first. Tabs part its kind, zone, area, weight and names, and bars
// part the names. The sources are credited in names.LICENSE.
//
//go:generate go run ./generate
//go:embed names.tsv.gz
var packedNames []byte

type kind string

const (
	country kind = "country"
	region  kind = "region"
	clock   kind = "clock" // such as EST or Pacific Time
)

// An entry leads from the names of a country, a region, a city or a clock to one of its zones.
type entry struct {
	kind   kind
	zone   Zone
	area   string   // the code of a country, such as US, or of a region, such as US.TX
	weight int      // thousands of people; more for a capital, and less for a city's names in other languages
	names  []string // as nameKey writes them
}

type gazetteer struct {
	entries   []entry
	areaNames map[string][]string
}

// knownNames is read on first use. Loading a stored zone does not need it.
var knownNames = sync.OnceValue(func() gazetteer {
	unpacker, err := gzip.NewReader(bytes.NewReader(packedNames))
	if err != nil {
		panic(err)
	}
	text, err := io.ReadAll(unpacker)
	if err != nil {
		panic(err)
	}
	g := gazetteer{areaNames: map[string][]string{}}
	for line := range strings.Lines(string(text)) {
		fields := strings.Split(line, "\t")
		e := entry{kind: kind(fields[0]), zone: Zone(fields[1]), area: fields[2], weight: number(fields[3])}
		for name := range strings.SplitSeq(fields[4], "|") {
			e.names = append(e.names, nameKey(name))
		}
		if e.kind == country || e.kind == region {
			g.areaNames[e.area] = e.names
		}
		g.entries = append(g.entries, e)
	}
	return g
})

// usualZones settles names that the data lacks or reads in several ways, but by which most people mean one zone.
// Panama also has EST, and the Philippines have PST. The list is model-labelled.
var usualZones = map[string]Zone{
	"est": "America/New_York", "et": "America/New_York", "eastern": "America/New_York", "nyc": "America/New_York",
	"dc": "America/New_York", "washington dc": "America/New_York", "new york": "America/New_York",
	"cdt": "America/Chicago", "ct": "America/Chicago",
	"mst": "America/Denver", "mountain": "America/Denver",
	"pst": "America/Los_Angeles", "pacific": "America/Los_Angeles", "la": "America/Los_Angeles", "sf": "America/Los_Angeles",
	"hst": "Pacific/Honolulu", "cdmx": "America/Mexico_City", "rio": "America/Sao_Paulo",
	"wet": "Europe/Lisbon", "bst": "Europe/London", "barcelona": "Europe/Madrid",
	"cet": "Europe/Berlin", "mez": "Europe/Berlin", "mesz": "Europe/Berlin", "eet": "Europe/Athens", "eest": "Europe/Athens",
	"aest": "Australia/Sydney", "acst": "Australia/Adelaide", "pht": "Asia/Manila", "nz": "Pacific/Auckland",
}

var plainSpelling = strings.NewReplacer(".", "", "ß", "ss", "ø", "o", "æ", "ae", "ł", "l", "ı", "i", "đ", "d", "&", " and ")

// nameKey writes a name so that its spellings agree, as "Saint-Étienne" and "st. etienne" do.
func nameKey(name string) string {
	words := strings.FieldsFunc(plainSpelling.Replace(fold(name)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	if len(words) > 1 && words[0] == "the" {
		words = words[1:]
	}
	if len(words) > 1 && words[0] == "saint" {
		words[0] = "st"
	}
	return strings.Join(words, " ")
}

// A match reports whether a name fits what was typed. Both are keys.
type match func(name, typed string) bool

func isName(name, typed string) bool     { return name == typed }
func beginsName(name, typed string) bool { return strings.HasPrefix(name, typed) }
func beginsWord(name, typed string) bool { return strings.Contains(name, " "+typed) }

// find lists the entries that fit a key, the heaviest first. The key may go on to say where the place is: "oslo norway".
func (g gazetteer) find(key string, fits match) (found []entry) {
	for _, e := range g.entries {
		if slices.ContainsFunc(e.names, func(name string) bool {
			where, placed := cutName(key, name)
			return fits(name, key) || placed && g.liesIn(e, where, fits)
		}) {
			found = append(found, e)
		}
	}
	return found
}

// cutName returns the words that follow a name, if a key begins with that name and goes on.
func cutName(key, name string) (rest string, ok bool) {
	rest, ok = strings.CutPrefix(key, name)
	if !ok {
		return "", false
	}
	return strings.CutPrefix(rest, " ")
}

// liesIn reports whether a key names an entry's country, its region, or its region and then its country.
func (g gazetteer) liesIn(e entry, where string, fits match) bool {
	code, _, _ := strings.Cut(e.area, ".")
	isCountry := func(key string) bool {
		return slices.ContainsFunc(g.areaNames[code], func(name string) bool { return fits(name, key) })
	}
	return isCountry(where) || slices.ContainsFunc(g.areaNames[e.area], func(name string) bool {
		rest, goesOn := cutName(where, name)
		return fits(name, where) || goesOn && isCountry(rest)
	})
}

// obviousZone returns the heaviest zone that a name stands for, unless the name could as well mean another time.
// A place needs nine tenths of the weight, so Spain is Madrid. An abbreviation needs all of it, so IST is refused.
func obviousZone(typed string) (Zone, bool) {
	key := nameKey(typed)
	if zone, ok := usualZones[key]; ok {
		return zone, true
	}
	if key == "" {
		return "", false
	}
	found := knownNames().find(key, isName)
	if len(found) == 0 {
		return "", false
	}
	best := found[0].zone
	var total, agreeing int
	for _, e := range found {
		total += e.weight
		if sameTime(e.zone, best) {
			agreeing += e.weight
		} else if e.kind == clock {
			return "", false
		}
	}
	if agreeing*10 < total*9 {
		return "", false
	}
	return best, true
}

// sameTime reports whether two zones' clocks agree in both winter and summer, in the year for which the names were made.
func sameTime(a, b Zone) bool {
	for _, month := range []time.Month{time.January, time.July} {
		if !time.Date(2026, month, 1, 0, 0, 0, 0, a.Location()).Equal(time.Date(2026, month, 1, 0, 0, 0, 0, b.Location())) {
			return false
		}
	}
	return true
}
