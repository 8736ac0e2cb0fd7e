package engine

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/binary"
	"slices"
)

// wipeGaps zeroes the unused middle of every page. VACUUM would do as much, but hold up every move until it is done.
// Here a reader finds the pages, and only those that need it are written, a few at a time.
func (s *scrubber) wipeGaps(ctx context.Context) error {
	const pagesAtOnce = 256
	// gap cannot tell a page's type in a file that has pointer maps or 2²⁵ pages. Parlor makes neither.
	pages, err := QueryOne(ctx, s.readers, ScanValue[int], `
		SELECT IIF(auto_vacuum = 0 AND page_count < 1 << 25, page_count, 0) FROM pragma_page_count, pragma_auto_vacuum`)
	for first := 2; err == nil && first <= pages; first += pagesAtOnce { // the first page has only the schema
		var soiled []int
		if soiled, err = soiledPages(ctx, s.readers, first, first+pagesAtOnce-1); err == nil && len(soiled) > 0 {
			err = s.chores.write(ctx, func(ctx context.Context, tx Querier) error { return wipePages(ctx, tx, soiled) })
		}
		err = cmp.Or(err, ctx.Err())
	}
	return err
}

func soiledPages(ctx context.Context, q Querier, first, last int) ([]int, error) {
	numbers, err := QueryAll(ctx, q, func(row Row) (number int, err error) {
		var page sql.RawBytes
		err = row.Scan(&number, &page)
		if unused := gap(page); bytes.Count(unused, []byte{0}) == len(unused) {
			return 0, err
		}
		return number, err
	}, `
		WITH RECURSIVE span(number) AS (SELECT $1 UNION ALL SELECT number + 1 FROM span WHERE number < $2)
		SELECT number, data FROM span CROSS JOIN sqlite_dbpage ON pgno = number`, first, last)
	return slices.DeleteFunc(numbers, func(number int) bool { return number == 0 }), err
}

// wipePages reads each page again under the write lock, as a move may have changed it.
func wipePages(ctx context.Context, tx Querier, numbers []int) error {
	for _, number := range numbers {
		page, err := QueryOne(ctx, tx, ScanValue[[]byte], `SELECT data FROM sqlite_dbpage WHERE pgno = $1`, number)
		if err != nil {
			return err
		}
		clear(gap(page))
		if _, err := Exec(ctx, tx, `UPDATE sqlite_dbpage SET data = $2 WHERE pgno = $1`, number, page); err != nil {
			return err
		}
	}
	return nil
}

// gap is what lies between a b-tree page's cell pointers and its cells; see sqlite.org/fileformat.html#b_tree_pages.
// Other pages have none. They begin with a page number, whose first byte is too low to be taken for a type.
func gap(page []byte) []byte {
	const interiorIndex, interiorTable, leafIndex, leafTable = 2, 5, 10, 13
	if len(page) == 0 {
		return nil
	}
	var header int
	switch page[0] {
	case interiorIndex, interiorTable:
		header = 12
	case leafIndex, leafTable:
		header = 8
	default:
		return nil
	}
	start := header + 2*int(binary.BigEndian.Uint16(page[3:]))
	end := cmp.Or(int(binary.BigEndian.Uint16(page[5:])), 1<<16)
	if start > end || end > len(page) {
		return nil
	}
	return page[start:end]
}
