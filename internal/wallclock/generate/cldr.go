package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// languages are those that Parlor speaks.
var languages = []string{"en", "es", "fr", "de", "pt"}

// A locale is the part of a CLDR file that names countries and clocks.
type locale struct {
	Countries []struct {
		Code string `xml:"type,attr"`
		Name string `xml:",chardata"`
	} `xml:"localeDisplayNames>territories>territory"`
	Clocks []struct {
		ID    string     `xml:"type,attr"`
		Long  clockNames `xml:"long"`
		Short clockNames `xml:"short"`
	} `xml:"dates>timeZoneNames>metazone"`
}

type clockNames struct {
	Names []string `xml:",any"`
}

func readXML[T any](path string) (content T) {
	text, err := os.ReadFile(path)
	check(err)
	check(xml.Unmarshal(text, &content))
	return content
}

// countryNames lists each country's names in Parlor's languages and in its own official ones.
func countryNames(cldr string) map[string][]string {
	type supplement struct {
		Countries []struct {
			Code      string `xml:"type,attr"`
			Languages []struct {
				Code   string `xml:"type,attr"`
				Status string `xml:"officialStatus,attr"`
			} `xml:"languagePopulation"`
		} `xml:"territoryInfo>territory"`
	}
	official := map[string][]string{} // countries by language
	for _, country := range readXML[supplement](filepath.Join(cldr, "supplemental/supplementalData.xml")).Countries {
		for _, language := range country.Languages {
			if strings.HasSuffix(language.Status, "official") {
				official[language.Code] = append(official[language.Code], country.Code)
			}
		}
	}
	withoutUmlauts := strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "Ä", "Ae", "Ö", "Oe")
	names := map[string][]string{}
	for language, countries := range official {
		path := filepath.Join(cldr, "main", language+".xml")
		if _, err := os.Stat(path); err != nil {
			continue // The CLDR does not have every language.
		}
		for _, country := range readXML[locale](path).Countries {
			if slices.Contains(languages, language) || slices.Contains(countries, country.Code) {
				names[country.Code] = append(names[country.Code], country.Name)
			}
			if language == "de" {
				names[country.Code] = append(names[country.Code], withoutUmlauts.Replace(country.Name))
			}
		}
	}
	return names
}

// abbreviation matches EST, but neither -03 nor the marks with which the CLDR leaves a name out.
var abbreviation = regexp.MustCompile(`^[A-Za-z]+$`)

// clockRows lists each zone's abbreviations. The main zone of a clock also gets its names, such as Pacific Time and MEZ.
func clockRows(cldr string, zones zoneTable, countries []row) (rows []row) {
	type metaZones struct {
		Zones []struct {
			Clock   string `xml:"other,attr"`
			Country string `xml:"territory,attr"`
			Zone    string `xml:"type,attr"`
		} `xml:"metaZones>mapTimezones>mapZone"`
	}
	const world = "001"
	mainZone := map[string]string{}
	for _, mapped := range readXML[metaZones](filepath.Join(cldr, "supplemental/metaZones.xml")).Zones {
		if mapped.Country == world {
			mainZone[mapped.Clock] = zones.current(mapped.Zone)
		}
	}
	names := map[string][]string{}
	for _, language := range languages {
		paths, err := filepath.Glob(filepath.Join(cldr, "main", language+"[._]*"))
		check(err)
		for _, path := range paths {
			for _, clock := range readXML[locale](path).Clocks {
				zone := mainZone[clock.ID]
				names[zone] = append(names[zone], clock.Short.Names...)
				if filepath.Base(path) == language+".xml" {
					names[zone] = append(names[zone], clock.Long.Names...)
				}
			}
		}
	}
	for _, country := range countries {
		location, err := time.LoadLocation(country.zone)
		check(err)
		own := slices.DeleteFunc(names[country.zone], func(name string) bool { return strings.ContainsAny(name, "∅↑") })
		for _, month := range []time.Month{time.January, time.July} {
			name, _ := time.Date(2026, month, 1, 0, 0, 0, 0, location).Zone()
			if abbreviation.MatchString(name) {
				own = append(own, name)
			}
		}
		if len(own) > 0 {
			rows = append(rows, row{"clock", country.zone, country.area, country.weight, own})
		}
	}
	return rows
}
