package play

import (
	"cmp"

	"parlor/internal/locale"
)

// PublicLanguage is the language for a public reply or a new match. In a server that is the language which the server
// has chosen, or else the one which Discord gives for it. Elsewhere it is the sender's.
func (c *Call) PublicLanguage() locale.Language {
	if c.publicLanguage == "" {
		chosen, err := c.ChosenLanguage()
		if err != nil {
			c.core.log.Warn("a server's language was not read", "error", err)
		}
		c.publicLanguage = cmp.Or(chosen, c.ServerLanguage, c.Reader, locale.English)
	}
	return c.LanguageFor(c.publicLanguage)
}

// LanguageFor returns the language for a reply that is meant to be public. That is the given language, unless the rate
// limit or the server has made the reply private. Then it is the sender's.
func (c *Call) LanguageFor(public locale.Language) locale.Language {
	if c.forcedPrivate || c.PrivateOnly {
		return c.Reader
	}
	return public
}

// ChosenLanguage is the language that the call's server has set with /settings. It is empty if there is none.
func (c *Call) ChosenLanguage() (locale.Language, error) {
	if c.Place.Guild == "" {
		return "", nil
	}
	server, err := LoadOrNew[serverSettings](c, c.Place.Guild)
	if err != nil {
		return "", err
	}
	return server.Chosen, nil
}

// ChooseLanguage stages a language for the call's server. An empty one leaves the choice to Discord.
func (c *Call) ChooseLanguage(l locale.Language) error {
	server, err := LoadOrNew[serverSettings](c, c.Place.Guild)
	if err != nil {
		return err
	}
	server.Chosen = l
	c.Save(server)
	return nil
}

// serverSettings is stored under the server's ID.
type serverSettings struct {
	Header
	Chosen locale.Language `json:"language,omitempty"`
}

func (*serverSettings) Kind() Kind         { return "server-settings" }
func (*serverSettings) Validate() error    { return nil }
func (*serverSettings) Metadata() Metadata { return Metadata{} }
