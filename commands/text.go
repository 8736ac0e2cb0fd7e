package commands

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// escape makes text that a user chose show as typed, on one line: no mention, formatting, emoji code or link.
func escape(text string) string {
	var out strings.Builder
	text = strings.TrimSpace(text)
	for i, r := range text {
		switch {
		case unicode.IsSpace(r):
			r = ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			continue
		case strings.ContainsRune("\\*_~`|<>[]()#-@:/", r),
			r == '.' && strings.Trim(text[:i], "0123456789") == "": // "1. " would start a list
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}

func (p Person) mention() string { return "<@" + p.ID + ">" }

// called is the person's display name, safe to put in a message.
func (p Person) called() string { return escape(p.Name) }

// count gives "1 chip" or "7 chips". Numbers have no separators, because people type them back.
func count(n int, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "s"):
		noun += "es"
	default:
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// relative shows as "in 10 minutes", and counts down.
func relative(t time.Time) string { return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":R>" }

func pick(random *rand.Rand, lines ...string) string { return lines[random.IntN(len(lines))] }

// lines joins the parts that are not empty.
func lines(parts ...string) string {
	kept := parts[:0:0]
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, "\n")
}
