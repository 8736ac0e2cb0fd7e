package main

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// zoneTable is what the time zone database says about its zones.
type zoneTable struct {
	country map[string]string // by current zone
	link    map[string]string // from an old name to the current one
}

func readZones(tz string) zoneTable {
	zones := zoneTable{map[string]string{}, map[string]string{}}
	// Unlike zone1970.tab, zone.tab gives each country a zone of its own: Norway has Oslo, not Berlin.
	for _, fields := range readTable(tz, "zone.tab", "\t") {
		zones.country[fields[2]] = fields[0]
	}
	for _, fields := range readTable(tz, "tzdata.zi", " ") {
		if fields[0] == "L" {
			zones.link[fields[2]] = fields[1]
		}
	}
	return zones
}

// current is the name that a zone has today, or empty if it is no country's zone.
func (z zoneTable) current(zone string) string {
	for zone != "" && z.country[zone] == "" {
		zone = z.link[zone]
	}
	return zone
}

type city struct {
	name, plainName, otherNames string
	country, region, zone       string
	people                      int
	capital, regionalCapital    bool
}

func readCities(geoNames string, zones zoneTable) (cities []city) {
	namedAfter := map[string]string{}
	for zone, country := range zones.country {
		namedAfter[country+path.Base(zone)] = zone
	}
	// Some zones are newer than the table of cities. Each is named after a city, and in Russia it covers that city's region.
	moved := map[string]string{}
	for _, fields := range readTable(geoNames, "cities15000.txt", "\t") {
		people, err := strconv.Atoi(fields[14])
		check(err)
		c := city{
			name: fields[1], plainName: fields[2], otherNames: fields[3],
			country: fields[8], region: fields[8] + "." + fields[10], zone: zones.current(fields[17]),
			people: people, capital: fields[7] == "PPLC", regionalCapital: fields[7] == "PPLA",
		}
		own := namedAfter[c.country+strings.NewReplacer(" ", "_", "'", "").Replace(c.plainName)]
		if own != "" && own != c.zone && (c.regionalCapital || c.people >= largeCity) {
			c.zone = own
			if c.country == "RU" {
				moved[c.region] = own
			}
		}
		if c.zone != "" {
			cities = append(cities, c)
		}
	}
	for i, c := range cities {
		if zone, ok := moved[c.region]; ok {
			cities[i].zone = zone
		}
	}
	return cities
}

// largeCity is the population from which every city is listed.
const largeCity = 100_000

// westernName matches a name that could be in one of Parlor's languages. An airport's code does not match.
var westernName = regexp.MustCompile(`^[A-ZÀ-Þ][a-zß-ÿ][A-Za-zÀ-ÿ .'-]{1,18}$`)

func cityRows(cities []city) (rows []row) {
	for _, c := range cities {
		smallest := largeCity
		if c.regionalCapital || c.country == "US" {
			smallest = largeCity / 2
		}
		if c.people < smallest && !c.capital {
			continue
		}
		weight := c.people
		if c.capital {
			weight *= 10 // Washington is the capital before it is the state.
		}
		short, _, _ := strings.Cut(c.name, ",") // as in "Washington, D.C."
		rows = append(rows, row{"city", c.zone, c.region, weight, []string{c.name, c.plainName, short}})

		wellKnown := c.capital || c.people >= 7*largeCity || strings.HasPrefix(c.zone, "Europe/") && c.country != "RU" && c.people >= largeCity
		others := slices.DeleteFunc(strings.Split(c.otherNames, ","), func(name string) bool {
			// Davao is also called Central, but whoever types that means a time.
			return slices.Contains([]string{c.name, c.plainName, short, "Central"}, name) || !westernName.MatchString(name)
		})
		if wellKnown && len(others) > 0 {
			// GeoNames does not say which language a name is in, so many of these are rare and they count for less.
			rows = append(rows, row{"city", c.zone, c.region, weight / 10, others})
		}
	}
	return rows
}

// regionRows lists the states of the countries where people often name their state.
func regionRows(geoNames string, cities []city) (rows []row) {
	people := map[string]map[string]int{} // by region and zone
	for _, c := range cities {
		if people[c.region] == nil {
			people[c.region] = map[string]int{}
		}
		people[c.region][c.zone] += c.people
	}
	for _, fields := range readTable(geoNames, "admin1Codes.txt", "\t") {
		region := fields[0]
		country, code, _ := strings.Cut(region, ".")
		if !slices.Contains([]string{"AU", "BR", "CA", "DE", "ES", "GB", "MX", "US"}, country) {
			continue
		}
		names := []string{fields[1]}
		if country == "US" {
			names = append(names, code)
		}
		for zone, weight := range people[region] {
			rows = append(rows, row{"region", zone, region, weight, names})
		}
	}
	return rows
}

// everydayNames are names of countries that none of the sources has. They are model-labelled.
var everydayNames = map[string][]string{
	"AE": {"UAE"},
	"CD": {"DRC"},
	"GB": {"Britain", "Great Britain", "Großbritannien", "Gran Bretaña", "Grande-Bretagne", "Grã-Bretanha", "Inglaterra", "Angleterre"},
	"KR": {"Korea"},
	"NL": {"Holland", "Holanda", "Hollande"},
	"TR": {"Türkiye"},
	"US": {"United States of America", "EEUU"},
}

// countryRows shares each country's population among its zones, as its cities do.
func countryRows(tz, geoNames, cldr string, zones zoneTable, cities []city) (rows []row) {
	names := countryNames(cldr)
	for _, fields := range readTable(tz, "iso3166.tab", "\t") {
		names[fields[0]] = append(names[fields[0]], fields...)
	}
	people := map[string]int{}
	for _, fields := range readTable(geoNames, "countryInfo.txt", "\t") {
		count, err := strconv.Atoi(fields[7])
		check(err)
		people[fields[0]] = count
		names[fields[0]] = append(names[fields[0]], fields[4])
	}
	inZone := map[string]int{}
	for _, c := range cities {
		if zones.country[c.zone] == c.country {
			inZone[c.zone] += c.people
		}
	}
	inCountry := map[string]int{}
	for zone, country := range zones.country {
		inZone[zone]++ // A zone may have no city.
		inCountry[country] += inZone[zone]
	}
	for zone, country := range zones.country {
		weight := people[country] * inZone[zone] / inCountry[country]
		rows = append(rows, row{"country", zone, country, weight, slices.Concat(names[country], everydayNames[country])})
	}
	return rows
}
