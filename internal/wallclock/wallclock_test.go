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
		"00:00": {"12am", "0"},
		"12:00": {"12pm", "12"},
		"":      {"", "24:00", "13pm", "0am", "9:7", "9:60", "-1", "97", "soon"},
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
		"Europe/Berlin":     {" europe/berlin", "BERLIN", "Europe / Berlin", `"Europe/Berlin"`},
		"America/Sao_Paulo": {"São Paulo", "america/sao paulo"},
		"US/Eastern":        {"us/eastern"},
		"UTC":               {"utc", "GMT", "UTC+0", "utc-00:00"},
		"UTC+2":             {"utc+02:00", "UTC + 2", "+2", "+0200"},
		"UTC-5":             {"GMT-5", "UTC−5"},
		"UTC-3:30":          {"utc-330", "UTC-03:30"},
		"UTC-12":            {"UTC-12"},
		"UTC+14":            {"UTC+14"},
		"":                  {"", "Local", "../UTC", "Etc/GMT+2", "EST", "CST", "UTC+15", "UTC-12:30", "UTC+5.30", "Central", "Córdoba", "Mars/Olympus"},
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
	for typed, want := range map[string]Zone{"": "", "ber": "Europe/Berlin", "new y": "America/New_York", "são": "America/Sao_Paulo", "gmt+": "UTC+1", "utc+5:30": "UTC+5:30", "a": "Europe/Athens"} {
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
