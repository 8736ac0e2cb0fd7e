package chat

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"parlor/internal/locale"

	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/width"
)

// Escape makes text that a user chose show as typed, on one line: no mention, formatting, emoji code or link.
// Right-to-left text is isolated, so that it cannot reorder the line around it.
func Escape(text string) string { return inline(text, true) }

// Unformatted is Escape for places that know no Markdown, such as the name of a thread.
func Unformatted(text string) string { return inline(text, false) }

func inline(text string, markdown bool) string {
	var out strings.Builder
	text = strings.TrimSpace(text)
	for i, r := range text {
		switch {
		case unicode.IsSpace(r):
			r = ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			continue
		case !markdown:
		case strings.ContainsRune("\\*_~`|<>[]()#-@:/", r),
			r == '.' && strings.Trim(text[:i], "0123456789") == "": // "1. " would start a list
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	if strings.ContainsFunc(text, rightToLeft) {
		return "\u2068" + out.String() + "\u2069"
	}
	return out.String()
}

func rightToLeft(r rune) bool {
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	return class == bidi.R || class == bidi.AL || class == bidi.AN
}

// Mention names the person by ID. It pings them only if the reply says so.
func (p Person) Mention() string { return "<@" + p.ID + ">" }

// Link shows as the name of the channel or thread, and leads there.
func (p Place) Link() string { return "<#" + p.Channel + ">" }

// SafeName is the person's display name, safe to put in a message.
func (p Person) SafeName() string { return Escape(p.Name) }

// Fits reports whether a text is short enough for one message.
func Fits(text string) bool { return utf8.RuneCountInString(text) <= 2000 }

// Relative shows as "in 10 minutes", and counts down.
func Relative(t time.Time) string { return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":R>" }

// Pick chooses one of several lines.
func Pick(random *rand.Rand, lines []string) string { return lines[random.IntN(len(lines))] }

// Lines joins the parts that are not empty.
func Lines(parts ...string) string { return join(parts, "\n") }

// Paragraphs is Lines with a blank line between the parts.
func Paragraphs(parts ...string) string { return join(parts, "\n\n") }

func join(parts []string, between string) string {
	kept := make([]string, 0, len(parts))
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, between)
}

var wholeNumber = regexp.MustCompile(`^[+-]?(\d+|\d{1,3}(,\d{3})+|\d{1,3}( \d{3})+)$`)

// ParseNumber reads a whole number as people type it: padded, grouped in thousands, or in full-width digits.
// One too large for an int becomes the nearest int, which every limit refuses.
func ParseNumber(text string) (n int, ok bool) {
	text = strings.Join(strings.Fields(strings.ReplaceAll(width.Narrow.String(text), "−", "-")), " ")
	if !wholeNumber.MatchString(text) {
		return 0, false
	}
	n, _ = strconv.Atoi(strings.NewReplacer(",", "", " ", "").Replace(text))
	return n, true
}

var dottedNumber = regexp.MustCompile(`^\s*[+-]?\d{1,3}(\.\d{3})+\s*$`)

// ParseNumberIn is ParseNumber for a writer of a language, in which a thousand may be 1.000.
func ParseNumberIn(l locale.Language, text string) (n int, ok bool) {
	if dottedNumber.MatchString(text) && l.GroupsWithDots() {
		text = strings.ReplaceAll(text, ".", "")
	}
	return ParseNumber(text)
}
