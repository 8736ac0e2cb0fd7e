package locale

import (
	"embed"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/valyala/fasttemplate"
	"golang.org/x/text/language"
)

//go:embed catalogue
var files embed.FS

// catalogue builds go-i18n's bundle only for the first message that varies. Registering the commands reads every
// language, and needs none of those.
type catalogue struct {
	fixed     map[Message]string
	templates func() *i18n.Localizer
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

func (l Language) load() catalogue {
	c := catalogue{map[Message]string{}, sync.OnceValue(l.localizer)}
	for _, m := range slices.DeleteFunc(l.read(), varies) {
		c.fixed[Message(m.ID)] = m.Other
	}
	return c
}

func varies(m *i18n.Message) bool { return m.One != "" || strings.Contains(m.Other, "{{") }

func (l Language) localizer() *i18n.Localizer {
	plurals := language.MustParse(string(l))
	if l == "pt-BR" { // Brazilians say "0 fichas", which CLDR has only in Portugal's rule
		plurals = language.EuropeanPortuguese
	}
	bundle := i18n.NewBundle(plurals)
	bundle.MustAddMessages(plurals, slices.DeleteFunc(l.read(), func(m *i18n.Message) bool { return !varies(m) })...)
	return i18n.NewLocalizer(bundle)
}

// text is empty if the message is missing, or lacks a value.
func (c catalogue) text(id Message, count any, with []With) string {
	if text, ok := c.fixed[id]; ok {
		return text
	}
	values := spareValues.Get().(With)
	defer spareValues.Put(values)
	defer clear(values)
	for i := range with {
		for name, value := range with[len(with)-1-i] { // the first value of a name stands
			values[name] = value
		}
	}
	if n, ok := count.(int); ok {
		values["Count"] = strconv.Itoa(n)
	}
	// A plural form that a message lacks is an error too, but comes with the text of "other".
	text, _ := c.templates().Localize(&i18n.LocalizeConfig{MessageID: string(id), PluralCount: count, TemplateData: values, TemplateParser: plainParser{}})
	return text
}

// read panics on a malformed file, which the package's tests keep from being built in.
func (l Language) read() (messages []*i18n.Message) {
	paths, _ := fs.Glob(files, "catalogue/"+string(l)+"/*.toml") // the pattern is well formed
	for _, path := range paths {
		text, _ := files.ReadFile(path) // it is embedded
		file, err := i18n.ParseMessageFileBytes(text, string(l)+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			panic(fmt.Errorf("%s: %w", path, err))
		}
		messages = append(messages, file.Messages...)
	}
	return messages
}

// spareValues keeps the callers' maps off the heap, where they would be a good part of a move's garbage.
var spareValues = sync.Pool{New: func() any { return With{} }}

// plainParser is go-i18n's parser for templates that hold nothing but {{.Name}}. text/template would be about 4%
// of a move's processor time.
type plainParser struct{}

func (plainParser) Cacheable() bool { return true }

func (plainParser) Parse(text, _, _ string) (template.ParsedTemplate, error) {
	parsed, err := fasttemplate.NewTemplate(text, "{{.", "}}")
	return plainTemplate{parsed}, err
}

type plainTemplate struct{ *fasttemplate.Template }

func (t plainTemplate) Execute(values any) (string, error) {
	return t.ExecuteFuncStringWithErr(func(w io.Writer, name string) (int, error) {
		value, given := values.(With)[name]
		if !given {
			return 0, fmt.Errorf("%s has no value", name)
		}
		return io.WriteString(w, value)
	})
}
