// Generate rebuilds names.tsv.gz from the Debian 12 packages tzdata, libtimezonemap-data (GeoNames) and
// unicode-cldr-core. Install those, and run `go generate ./internal/wallclock`. The format is described in ../names.go.
package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	tz := flag.String("tz", "/usr/share/zoneinfo", "the folder of the time zone database")
	geoNames := flag.String("geonames", "/usr/share/libtimezonemap/ui", "the folder of GeoNames' tables")
	cldr := flag.String("cldr", "/usr/share/unicode/cldr/common", "the folder of the Unicode CLDR")
	flag.Parse()

	zones := readZones(*tz)
	cities := readCities(*geoNames, zones)
	countries := countryRows(*tz, *geoNames, *cldr, zones, cities)
	write("names.tsv.gz", slices.Concat(
		countries,
		regionRows(*geoNames, cities),
		cityRows(cities),
		clockRows(*cldr, zones, countries),
	))
}

// A row is a line of the file.
type row struct {
	kind, zone, area string
	weight           int
	names            []string
}

func write(path string, rows []row) {
	slices.SortFunc(rows, func(a, b row) int {
		return cmp.Or(b.weight-a.weight, cmp.Compare(a.zone, b.zone), cmp.Compare(a.kind, b.kind), cmp.Compare(a.area, b.area), slices.Compare(a.names, b.names))
	})
	var text bytes.Buffer
	for _, r := range rows {
		names := slices.Compact(slices.Sorted(slices.Values(r.names)))
		fmt.Fprintf(&text, "%s\t%s\t%s\t%d\t%s\n", r.kind, r.zone, r.area, r.weight/1000+1, strings.Join(names, "|"))
	}
	var packed bytes.Buffer
	packer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	check(err)
	_, err = text.WriteTo(packer)
	check(err)
	check(packer.Close())
	check(os.WriteFile(path, packed.Bytes(), 0o644))
}

// readTable reads the lines of a file that are not comments, and splits them into fields.
func readTable(folder, file, separator string) (table [][]string) {
	text, err := os.ReadFile(filepath.Join(folder, file))
	check(err)
	for line := range strings.Lines(strings.TrimPrefix(string(text), "\ufeff")) {
		line = strings.TrimRight(line, "\r\n")
		if line != "" && !strings.HasPrefix(line, "#") {
			table = append(table, strings.Split(line, separator))
		}
	}
	return table
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
