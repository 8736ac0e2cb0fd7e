package anagram

import "strings"

// packedWords are the keys and spellings of a dictionary's words. They share one text, which takes less than half the
// memory of two slices of strings, and the garbage collector has no pointers to follow.
type packedWords struct {
	text       string   // each word's key, and then its spelling if that differs
	starts     []uint32 // in the text, and one more for its end
	keyLengths []uint8
}

// wordsWriter takes words in the order of their keys.
type wordsWriter struct {
	packedWords
	written strings.Builder
}

func newWordsWriter(words int) *wordsWriter {
	return &wordsWriter{packedWords: packedWords{starts: make([]uint32, 1, words+1), keyLengths: make([]uint8, 0, words)}}
}

func (w *wordsWriter) add(key, spelling string) {
	w.written.WriteString(key)
	if spelling != key {
		w.written.WriteString(spelling)
	}
	w.starts = append(w.starts, uint32(w.written.Len()))
	w.keyLengths = append(w.keyLengths, uint8(len(key)))
}

func (w *wordsWriter) finish() packedWords {
	w.text = strings.Clone(w.written.String()) // without the room to grow
	return w.packedWords
}

func (p *packedWords) size() int { return len(p.keyLengths) }

// key is a to z. Words that share one (it's, its) stand together, the likeliest first.
func (p *packedWords) key(word int) string { return p.text[p.starts[word]:][:p.keyLengths[word]] }

func (p *packedWords) spelling(word int) string {
	spelling := p.text[p.starts[word]:p.starts[word+1]][p.keyLengths[word]:]
	if spelling != "" {
		return spelling
	}
	return p.key(word)
}
