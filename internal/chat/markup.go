package chat

import (
	"errors"
	"regexp"
	"strings"
)

// Names holds the display names that came with a request, by the mention that stands for each: <@id>, <@&id> or <#id>.
type Names map[string]string

// Why a text cannot be read as its sender saw it.
var (
	ErrUnnamed = errors.New("a mention came without its name")
	ErrTime    = errors.New("a time looks different to each reader")
)

// What Discord sends in place of things that it draws.
const (
	emojiMarkup   = `<a?:[^\s:<>]*:\d+>`
	timeMarkup    = `<t:-?\d+(?::[a-zA-Z])?>`
	commandMarkup = `</[^:<>]+:\d+>`
	mentionMarkup = `<(?:@[!&$]?|#)\d+>|<(?:id|sound):[\w:-]+>|https?://(?:\w+\.)?discord(?:app)?\.com/channels/(?:@me|\d+)[/\d]*`
)

var (
	emoji    = regexp.MustCompile(emojiMarkup)
	markup   = regexp.MustCompile(emojiMarkup + "|" + timeMarkup + "|" + commandMarkup + "|" + mentionMarkup)
	everyone = regexp.MustCompile(`@(?:everyone|here)\b`)
)

// Read returns a text as its sender saw it: with names for its mentions, without custom emoji, and singly spaced.
func (n Names) Read(text string) (seen string, err error) {
	seen = markup.ReplaceAllStringFunc(text, func(mark string) string {
		name, named := n[strings.Replace(mark, "<@!", "<@", 1)]
		switch {
		case named && name != "":
			return markup.ReplaceAllString(name, "")
		case emoji.MatchString(mark):
		case strings.HasPrefix(mark, "</"):
			return mark[1:strings.IndexByte(mark, ':')]
		case strings.HasPrefix(mark, "<t:"):
			err = ErrTime
		default:
			err = ErrUnnamed
		}
		return ""
	})
	if err != nil {
		return "", err
	}
	return strings.Join(strings.Fields(seen), " "), nil
}

// ReadGuess returns a text without its custom emoji. It is not ok if it holds a mention or a time, whose letters the
// sender did not spell.
func ReadGuess(text string) (guess string, ok bool) {
	guess = strings.TrimSpace(emoji.ReplaceAllString(text, ""))
	return guess, !markup.MatchString(guess) && !everyone.MatchString(guess)
}
