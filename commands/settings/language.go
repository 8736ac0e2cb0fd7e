package settings

import (
	"cmp"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// automatic means that the server has chosen no language, so Discord's setting applies.
const automatic = "auto"

func show(c *play.Call, parts []play.Setting) (chat.Reply, error) {
	chosen, err := c.ChosenLanguage()
	text := c.Reader.Say("settings.show", locale.With{"Language": languageLine(c, chosen)})
	for _, part := range parts {
		lines, err := part.Show(c)
		if err != nil {
			return chat.Reply{}, err
		}
		text = chat.Paragraphs(text, lines)
	}
	return chat.Reply{Text: text}, err
}

func chooseLanguage(c *play.Call) (chat.Reply, error) {
	var chosen locale.Language
	asked := c.Text("language", automatic)
	if asked != automatic {
		chosen = locale.Of(asked)
	}
	return chat.Reply{Text: chat.Lines(languageLine(c, chosen), c.Reader.Say("settings.language_changed"))}, c.ChooseLanguage(chosen)
}

func languageLine(c *play.Call, chosen locale.Language) string {
	line := locale.Message("settings.language_chosen")
	if chosen == "" {
		line = "settings.language_auto"
	}
	return c.Reader.Say(line, locale.With{"Language": cmp.Or(chosen, c.ServerLanguage, c.Reader).Name()})
}
