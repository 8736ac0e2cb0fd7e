package wallclock

import (
	"slices"
	"testing"
	"time"
)

func TestParseTime(t *testing.T) {
	for want, typings := range map[string][]string{
		"09:00": {"9", "09:00", "9am", " 9 a.m. ", "900", "9 Uhr"},
		"21:00": {"9 PM", "21h", "21", "9:00\u202fp. m."},
		"21:30": {"21.30", "21h30", "21 h 30", "2130", "9:30pm", "21:30h"},
		"09:30": {"0930", "930"},
		"00:00": {"12am", "0", "Midnight", "12 midnight", "medianoche", "à minuit", "MITTERNACHT", "meia-noite", "meia noite"},
		"12:00": {"12pm", "12", "NOON", "12 noon", "midday", "mediodía", "al mediodia", "Midi", "Mittag", "mittags", "meio-dia", "meio dia"},
		"":      {"", "24:00", "13pm", "0am", "9:7", "9:60", "-1", "97", "soon", "afternoon", "après-midi", "Nachmittag", "9 noon"},
	} {
		for _, typed := range typings {
			if got, ok := ParseTime(typed); ok != (want != "") || ok && got.String() != want {
				t.Errorf("ParseTime(%q) = %v, %v, want %q", typed, got, ok, want)
			}
		}
	}
}

func TestParseZone(t *testing.T) {
	for want, typings := range map[string][]string{
		"Europe/Berlin":       {" europe/berlin", "BERLIN", "Europe / Berlin", `"Europe/Berlin"`, "CET", "cest", "Deutschland", "Allemagne", "München", "Berlin, Germany"},
		"America/New_York":    {"EST", "edt", "Eastern Time", "Washington, D.C.", "Boston", "Miami, FL, USA", "Portland, Maine"},
		"America/Los_Angeles": {"PST", "pdt", "San Francisco", "California", "Portland OR"},
		"Europe/London":       {"UK", "U.K.", "england", "BST"},
		"Europe/Madrid":       {"España", "Valencia, Spain"},
		"Europe/Saratov":      {"Engels"},
		"Asia/Kolkata":        {"India", "Mumbai", "Delhi"},
		"Pacific/Apia":        {"Samoa"},
		"America/Sao_Paulo":   {"São Paulo", "america/sao paulo"},
		"US/Eastern":          {"us/eastern"},
		"UTC":                 {"utc", "GMT", "UTC+0", "utc-00:00"},
		"UTC+2":               {"utc+02:00", "UTC + 2", "+2", "+0200"},
		"UTC-5":               {"GMT-5", "UTC−5"},
		"UTC-3:30":            {"utc-330", "UTC-03:30"},
		"UTC-12":              {"UTC-12"},
		"UTC+14":              {"UTC+14"},
		"":                    {"", "Local", "../UTC", "Etc/GMT+2", "CST", "IST", "USA", "Australia", "Canada", "Georgia", "Valencia", "Oslo, Sweden", "Berl", "?", "UTC-", "UTC+15", "UTC-12:30", "UTC+5.30", "Central", "Córdoba", "Mars/Olympus"},
	} {
		for _, typed := range typings {
			if got, ok := ParseZone(typed); ok != (want != "") || ok && got.String() != want {
				t.Errorf("ParseZone(%q) = %v, %v, want %q", typed, got, ok, want)
			}
		}
	}
	if _, offset := time.Unix(0, 0).In(Zone("UTC-3:30").Location()).Zone(); offset != -210*60 {
		t.Errorf("UTC-3:30 is %d s ahead", offset)
	}
}

func TestEveryPlaceLoads(t *testing.T) {
	summer := time.Date(2027, 7, 1, 0, 0, 0, 0, time.UTC)
	for _, p := range places() {
		if z, _ := ParseZone(string(p.zone)); z != p.zone || z.Location().String() != string(z) {
			t.Errorf("%s is read as %s and loads as %s", p.zone, z, z.Location())
		}
		if z, ok := ParseZone(p.city); ok && p.unique() && summer.In(z.Location()).Hour() != summer.In(p.location()).Hour() {
			t.Errorf("%s is both %s and %s", p.city, z, p.zone)
		}
	}
}

func TestSuggestZones(t *testing.T) {
	for typed, want := range map[string]Zone{"": "", "ber": "Europe/Berlin", "new y": "America/New_York", "são": "America/Sao_Paulo", "gmt+": "UTC+1", "utc+5:30": "UTC+5:30", "gmt-": "UTC-12", "europe/": "Europe/Athens"} {
		if got := SuggestZones(typed); len(got) == 0 || len(got) > 25 || got[0] != want {
			t.Errorf("SuggestZones(%q) = %v, want %v first", typed, got, want)
		}
	}
	for _, z := range popular {
		if !slices.Contains(SuggestZones(string(z)), z) {
			t.Errorf("%s is no zone", z)
		}
	}
}

func TestZonesAsPeopleNameThem(t *testing.T) {
	for want, typings := range map[Zone][]string{
		"America/New_York":               {"EST", "USA", "u.s.a.", "United States", "Estados Unidos", "États-Unis", "EE. UU.", "Washington", "washing", "NYC", "Florida", "eastern t"},
		"America/Chicago":                {"CDT", "Texas", "Houston", "Paris, Texas", "Central Time", "Saint Louis", "Austin, TX"},
		"America/Los_Angeles":            {"pst", "San Francisco", "san fran", "Seattle", "LA", "Pacific Standard Time"},
		"America/Toronto":                {"Canada", "Ottawa", "Montréal, Canada", "London, Ontario"},
		"America/Sao_Paulo":              {"Brasil", "braz", "Rio", "rio de j", "BRT", "Brasília", "Horário de Brasília"},
		"America/Mexico_City":            {"México", "Guadalajara", "Ciudad de México"},
		"America/Argentina/Buenos_Aires": {"Argentina", "buenos"},
		"Europe/London":                  {"UK", "United K", "UK time", "Scotland", "Royaume-Uni", "Londres", "Manchester"},
		"Europe/Oslo":                    {"Oslo, Norway", "oslo norway", "Oslo,", "Oslo, Nor", "Norge"},
		"Europe/Berlin":                  {"Deutschland", "deutsch", "Allemagne", "München", "munchen", "Muenchen", "Köln", "Cologne", "germ", "Europe/Munich"},
		"Europe/Madrid":                  {"España", "espana", "Barcelona", "barcel", "Spanien"},
		"Europe/Vienna":                  {"Österreich", "Oesterreich", "Wien"},
		"Europe/Zurich":                  {"Schweiz", "Geneva", "Genf", "Bern"},
		"Europe/Amsterdam":               {"the Netherlands", "Holland", "Nederland"},
		"Europe/Kyiv":                    {"Ukraine", "Україна"},
		"Europe/Moscow":                  {"Russia", "MSK", "St. Petersburg"},
		"Asia/Kolkata":                   {"India", "ind", "IST", "Mumbai", "Bombay", "New Delhi", "Bangalore", "Bengaluru"},
		"Asia/Shanghai":                  {"China", "Beijing", "Pékin", "中国"},
		"Asia/Seoul":                     {"Korea", "KST"},
		"Asia/Singapore":                 {"SGT"},
		"Asia/Dubai":                     {"UAE", "Abu Dhabi"},
		"Australia/Sydney":               {"Australia", "Canberra", "AEST", "aedt"},
		"Pacific/Auckland":               {"Wellington", "NZST", "zealand"},
	} {
		for _, typed := range typings {
			got := SuggestZones(typed)
			if len(got) == 0 || got[0] != want {
				t.Errorf("SuggestZones(%q) = %v, want %v first", typed, got, want)
			}
		}
	}
	for typed, unwanted := range map[string]Zone{"EST": "America/Creston", "UK": "Africa/Timbuktu"} {
		if slices.Contains(SuggestZones(typed), unwanted) {
			t.Errorf("%q suggests %s", typed, unwanted)
		}
	}
}

func TestEveryNameLeadsToAZoneThatLoads(t *testing.T) {
	zones := map[Zone]bool{}
	for _, e := range knownNames().entries {
		zones[e.zone] = true
		if slices.Contains(e.names, "") {
			t.Errorf("%+v has an empty name", e)
		}
	}
	for _, z := range usualZones {
		zones[z] = true
	}
	for z := range zones {
		if z.Location().String() != string(z) {
			t.Errorf("%s does not load", z)
		}
	}
}

func TestIsFixedOffset(t *testing.T) {
	for z, want := range map[Zone]bool{
		"UTC+2": true, "UTC-3:30": true, "Etc/GMT-6": true, "Etc/GMT+12": true, "Etc/GMT-14": true,
		"": false, "UTC": false, "Etc/UTC": false, "Etc/GMT+0": false, "Asia/Tokyo": false, "America/Port-au-Prince": false,
	} {
		if z.IsFixedOffset() != want {
			t.Errorf("IsFixedOffset of %q is not %v", z, want)
		}
	}
}

func BenchmarkSuggestZones(b *testing.B) {
	for b.Loop() {
		SuggestZones("san fr")
	}
}

func TestOn(t *testing.T) {
	for _, c := range []struct {
		zone Zone
		at   Time
		want string
	}{
		{"UTC+14", 9 * 60, "2027-01-01T09:00:00+14:00"},
		{"Europe/Berlin", 150, "2027-03-28T03:00:00+02:00"},
		{"Europe/Berlin", 9 * 60, "2027-03-28T09:00:00+02:00"},
		{"Europe/Berlin", 150, "2027-10-31T02:30:00+02:00"},
		{"America/New_York", 150, "2027-03-14T03:00:00-04:00"},
		{"America/New_York", 90, "2027-11-07T01:30:00-04:00"},
		{"America/Havana", 0, "2027-03-14T01:00:00-04:00"},
		{"America/Nuuk", 23*60 + 30, "2027-03-27T22:59:00-02:00"},
	} {
		date, _ := time.Parse(time.RFC3339, c.want)
		if got := c.at.On(date.Year(), date.Month(), date.Day(), c.zone.Location()).Format(time.RFC3339); got != c.want {
			t.Errorf("%v in %v is %s, want %s", c.at, c.zone, got, c.want)
		}
	}
}
