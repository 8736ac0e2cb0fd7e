package play

import (
	"cmp"

	"parlor/internal/locale"
)

// PublicLanguage is the language of a public reply or a new match: the server's, or else the sender's.
// If the server's setting cannot be read, Discord's idea of its language has to do.
func (c *Call) PublicLanguage() locale.Language {
	if c.public == "" {
		chosen, err := c.ChosenLanguage()
		if err != nil {
			c.core.log.Warn("a server's language was not read", "error", err)
		}
		c.public = cmp.Or(chosen, c.ServerLanguage, c.Reader, locale.English)
	}
	return c.LanguageFor(c.public)
}

// LanguageFor is the language for a reply about a match: the match's own, unless CountLookUp or the server has made the reply private.
func (c *Call) LanguageFor(match locale.Language) locale.Language {
	if c.private || c.PrivateOnly {
		return c.Reader
	}
	return match
}

// ChosenLanguage is the language that the call's server has set for itself, if it has.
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

// ChooseLanguage stages a language for the call's server. An empty one leaves it to Discord.
func (c *Call) ChooseLanguage(l locale.Language) error {
	server, err := LoadOrNew[serverSettings](c, c.Place.Guild)
	if err != nil {
		return err
	}
	server.Chosen = l
	c.Save(server)
	return nil
}

// serverSettings are kept under the server's ID.
type serverSettings struct {
	Header
	Chosen locale.Language `json:"language,omitempty"`
}

func (*serverSettings) Kind() Kind         { return "server-settings" }
func (*serverSettings) Validate() error    { return nil }
func (*serverSettings) Metadata() Metadata { return Metadata{} }
