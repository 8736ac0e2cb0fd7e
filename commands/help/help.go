// Package help is /help and the menu that /play posts. Each feature supplies its own menu items and help topic.
package help

import (
	"regexp"
	"slices"
	"strings"

	"parlor/commands/view"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// Links are the addresses that the operator has set. Either may be empty.
type Links struct{ Privacy, Support string }

// Feature has the given features' menu items on its card. It explains those that have a help topic, in their order, and then privacy.
func Feature(links Links, features ...play.Feature) play.Feature {
	m := manual{links: links, runnable: map[string]bool{"play": true, "help": true}}
	for _, feature := range features {
		for command := range feature.Actions {
			m.runnable[command] = true
		}
		if feature.Help.Topic != "" {
			m.parts = append(m.parts, feature.Help)
		}
	}
	m.parts = append(m.parts, play.Help{Topic: privacy, Emoji: "🔒", Name: "help.privacy_name", Page: "help.privacy"})
	return play.Feature{
		Commands: m.commands,
		Actions:  map[string]play.Action{"play": cardOf(features).post, "help": m.typed},
		Buttons:  map[string]play.Button{topicButton: {Run: m.pressed}},
	}
}

type manual struct {
	parts    []play.Help
	links    Links
	runnable map[string]bool // the full names of all commands
}

const (
	privacy      = "privacy"
	topicButton  = "help:topic" // the key is the topic
	topicsInARow = 3
)

func (m manual) commands(l locale.Language) []chat.Command {
	topic := chat.Option{Name: "topic", Description: l.Say("help.option_topic")}
	for _, part := range m.parts {
		name := l.Say(part.Name)
		if !strings.Contains(strings.ToLower(name), part.Topic) { // people look for it by the word that they type
			name += " (" + part.Topic + ")"
		}
		topic.Choices = append(topic.Choices, chat.TextChoice(part.Topic, name))
	}
	return []chat.Command{
		{Name: "play", Description: l.Say("help.command_play")},
		{Name: "help", Description: l.Say("help.command"), Options: []chat.Option{topic}},
	}
}

func (m manual) typed(c *play.Call) (chat.Reply, error) { return m.page(c, c.Text("topic", "")), nil }

func (m manual) pressed(c *play.Call) (chat.Reply, error) {
	reply := m.page(c, c.Press.Key)
	reply.Edit = true
	return reply, nil
}

// page shows a topic, or the overview if there is no such topic. Every page has a button for each topic.
func (m manual) page(c *play.Call, topic string) chat.Reply {
	l := c.Reader
	text := m.withLinks(l, chat.Lines(view.Heading("👋", l.Say("help.title")), chat.Paragraphs(l.Say("help.overview"), languageHint(c))))
	var buttons []chat.Button
	for _, part := range m.parts {
		button := chat.Button{ID: chat.ButtonID(topicButton, part.Topic), Label: l.Say(part.Name), Emoji: part.Emoji}
		if part.Topic == topic {
			text = chat.Lines(view.Heading(part.Emoji, l.Say(part.Name)), l.Say(part.Page))
			button.Style = chat.Primary
		}
		buttons = append(buttons, button)
	}
	if topic == privacy {
		text = m.withLinks(l, text)
	}
	return chat.Reply{Text: m.pressable(c, text), Buttons: slices.Collect(slices.Chunk(buttons, topicsInARow)), Private: true}
}

var quotedCommand = regexp.MustCompile("`/[a-z]+( [a-z]+)?`")

// pressable turns each command that stands alone in backticks into a mention that can be pressed.
func (m manual) pressable(c *play.Call, text string) string {
	return quotedCommand.ReplaceAllStringFunc(text, func(quoted string) string {
		command := strings.Trim(quoted, "`/")
		if !m.runnable[command] { // The second word is an argument, as in /anagram dormitory.
			return quoted
		}
		return c.CommandMention(command)
	})
}

// languageHint is needed because Discord gives every server but a Community one as English.
func languageHint(c *play.Call) string {
	if !c.Manager || c.PublicLanguage() == c.Reader {
		return ""
	}
	return c.Reader.Say("help.other_language", locale.With{"Language": c.PublicLanguage().Name(), "Yours": c.Reader.Name()})
}

// withLinks leaves out a link that would make the message too long to send.
func (m manual) withLinks(l locale.Language, text string) string {
	add := func(line locale.Message, link string) {
		longer := chat.Lines(text, l.Say(line, locale.With{"Link": link}))
		if link != "" && chat.Fits(longer) {
			text = longer
		}
	}
	add("help.link_privacy", m.links.Privacy)
	add("help.link_support", m.links.Support)
	return text
}
