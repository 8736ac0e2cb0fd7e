package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
)

//go:embed catalogue
var files embed.FS

// catalogue keeps the messages that never vary out of go-i18n's bundle, where each takes five times the memory.
// That counts in an idle bot too, since registering the commands reads every language.
type catalogue struct {
	fixed     map[Message]string
	templates *i18n.Localizer
}

// catalogues reads each language when it is first spoken.
var catalogues = func() map[Language]func() catalogue {
	folders, _ := files.ReadDir("catalogue") // it is embedded
	all := map[Language]func() catalogue{}
	for _, folder := range folders {
		l := Language(folder.Name())
		all[l] = sync.OnceValue(l.load)
	}
	return all
}()

// load panics on a malformed file, which the package's tests keep from being built in.
func (l Language) load() catalogue {
	messages, err := l.read()
	if err != nil {
		panic(err)
	}
	plurals := language.MustParse(string(l))
	if l == "pt-BR" { // Brazilians say "0 fichas", which CLDR has only in Portugal's rule
		plurals = language.EuropeanPortuguese
	}
	bundle := i18n.NewBundle(plurals)
	c := catalogue{map[Message]string{}, i18n.NewLocalizer(bundle)}
	for _, m := range messages {
		if m.One == "" && !strings.Contains(m.Other, "{{") {
			c.fixed[Message(m.ID)] = m.Other
		} else {
			bundle.MustAddMessages(plurals, m)
		}
	}
	return c
}

// text is empty if the message is missing, or lacks a value.
func (c catalogue) text(id Message, count any, with With) string {
	if text, is := c.fixed[id]; is {
		return text
	}
	// A plural form that a message lacks is an error too, but comes with the text of "other".
	text, _ := c.templates.Localize(&i18n.LocalizeConfig{MessageID: string(id), PluralCount: count, TemplateData: with, TemplateParser: strict})
	return text
}

func (l Language) read() (messages []*i18n.Message, err error) {
	paths, _ := fs.Glob(files, "catalogue/"+string(l)+"/*.toml") // the pattern is well formed
	for _, path := range paths {
		text, _ := files.ReadFile(path) // it is embedded
		file, err := i18n.ParseMessageFileBytes(text, string(l)+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		messages = append(messages, file.Messages...)
	}
	return messages, nil
}

// strict fails on a placeholder that has no value.
var strict = &template.TextParser{Option: "missingkey=error"}
