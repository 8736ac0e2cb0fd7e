package anagram

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// lettered matches the emoji that are built on a letter or digit. Without the emoji selector, Ⓜ, 🅰, 🅱, 🅾 and 🅿 are
// letters of their styled alphabets.
var lettered = regexp.MustCompile(`[0-9]\x{FE0F}?\x{20E3}|[Ⓜ🅰🅱🅾🅿]\x{FE0F}|ℹ`)

// unstyled writes styled, full-width and joined letters and digits as the plain ones, and drops what only looks like one.
func unstyled(text string) string {
	if isASCII(text) {
		return text
	}
	var out strings.Builder
	for _, r := range lettered.ReplaceAllString(text, " ") {
		if r < utf8.RuneSelf {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Map(plainForm, compatible(r)))
		}
	}
	return out.String()
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

// compatible is Unicode's plain form of a character, where that is what a reader sees in it.
func compatible(r rune) string {
	plain := norm.NFKC.String(string(r))
	switch {
	case unicode.In(r, unicode.Hangul, unicode.Thai, unicode.Lao): // their plain forms would join or part letters
	case unicode.In(r, unicode.L, unicode.N):
		return plain
	case unicode.Is(unicode.So, r): // ⓐ and ⒜ are letters, but ™ and ℃ are signs
		letter := strings.Trim(plain, "()")
		if len(letter) == 1 {
			return letter
		}
	}
	return string(r)
}

// plainForm covers the alphabets for which Unicode has no plain form. It drops joiners and the like, which would make
// equal-looking letters differ.
func plainForm(r rune) rune {
	const smallCapitals, capitals = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢᴁɶ", "ABCDEFGHIJKLMNOPQRSTUVWYZÆŒ"
	at := strings.IndexRune(smallCapitals, r)
	switch {
	case at >= 0:
		return []rune(capitals)[utf8.RuneCountInString(smallCapitals[:at])]
	case r >= '🅐' && r <= '🅩':
		return 'A' + r - '🅐'
	case r >= '🅰' && r <= '🆉':
		return 'A' + r - '🅰'
	case r == 'ʼ': // Unicode calls this apostrophe a letter
		return '\''
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	}
	return r
}
