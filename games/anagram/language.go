package anagram

import (
	"compress/gzip"
	"embed"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
)

// A language other than English is a folder of data, named by its tag.
//
//go:embed data/*/words.txt data/*/short.txt data/*/blocked.txt data/*/withheld.txt data/*/unkind.txt data/*/*.txt.gz
var folders embed.FS

// Language is the words of one language. Each of its lists is read on first use.
type Language struct {
	tag        string
	spellings  func() string
	dictionary func() *dictionary
	blocked    func() blockList
}

var languages = func() map[string]*Language {
	all := map[string]*Language{"en": {"en", func() string { return englishFile }, english, englishBlocked}}
	for _, folder := range must(fs.Glob(folders, "data/*")) {
		file := func(name string) string { return string(must(folders.ReadFile(path.Join(folder, name)))) }
		tag := path.Base(folder)
		all[tag] = &Language{
			tag:       tag,
			spellings: func() string { return file("words.txt") + unzipped(file("written.txt.gz")) },
			dictionary: sync.OnceValue(func() *dictionary {
				lists := rankedLists{file("words.txt"), unzipped(file("written.txt.gz")), unzipped(file("rare.txt.gz"))}
				return newRanked(lists, file("short.txt"), file("blocked.txt")+"\n"+file("withheld.txt"), file("unkind.txt"))
			}),
			blocked: sync.OnceValue(func() blockList { return newBlockList(file("blocked.txt")) }),
		}
	}
	return all
}()

func unzipped(file string) string {
	return string(must(io.ReadAll(must(gzip.NewReader(strings.NewReader(file))))))
}

// must panics on an error. It is for the embedded files, which can be missing only in a broken build.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// In returns the words of a language. One without data gets English.
func In(tag string) *Language {
	l, found := languages[tag]
	if found {
		return l
	}
	return languages["en"]
}

// WordList is the language's list, unfiltered.
func (l *Language) WordList() WordList { return WordList{l.tag, strings.NewReader(l.spellings())} }

// Offers reports that a search may offer a word with these accents, in some case.
func (l *Language) Offers(word string) bool {
	d := l.dictionary()
	found := d.spelledAs(word)
	return found != unlisted && d.offers(found)
}
