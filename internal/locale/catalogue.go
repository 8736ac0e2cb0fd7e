package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed catalogue
var files embed.FS

// catalogues reads each language when it is first spoken.
var catalogues = func() map[Language]func() *i18n.Localizer {
	folders, _ := files.ReadDir("catalogue") // it is embedded
	all := map[Language]func() *i18n.Localizer{}
	for _, folder := range folders {
		l := Language(folder.Name())
		all[l] = sync.OnceValue(l.load)
	}
	return all
}()

// load panics on a malformed file, which the package's tests keep from being built in.
func (l Language) load() *i18n.Localizer {
	messages, err := l.read()
	if err != nil {
		panic(err)
	}
	plurals := language.MustParse(string(l))
	if l == "pt-BR" { // Brazilians say "0 fichas", which CLDR has only in Portugal's rule
		plurals = language.EuropeanPortuguese
	}
	bundle := i18n.NewBundle(plurals)
	bundle.MustAddMessages(plurals, messages...)
	return i18n.NewLocalizer(bundle)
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
