package discord

import (
	"github.com/bwmarrin/discordgo"

	"parlor/internal/chat"
)

// message is a whole reply in Discord's terms, for a callback, an edit, a follow-up or a post. discordgo has four
// types for these, which send null for "none" where Discord reads it as "keep", and encode each button three times.
type message struct {
	Content     string                 `json:"content"`
	Embeds      *[]embed               `json:"embeds,omitempty"`
	Components  []component            `json:"components"`
	Mentions    *mentions              `json:"allowed_mentions,omitempty"`
	Flags       discordgo.MessageFlags `json:"flags,omitempty"`
	Attachments *[]attachment          `json:"attachments,omitempty"`

	// For a post.
	Nonce        string `json:"nonce,omitempty"`
	EnforceNonce bool   `json:"enforce_nonce,omitempty"`
}

type embed struct {
	Description string      `json:"description"`
	Colour      chat.Colour `json:"color"`
	Image       *image      `json:"image,omitempty"`
}

type image struct {
	URL string `json:"url"`
}

type emoji struct {
	Name string `json:"name"`
}

type dialog struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

// suggestions are for an option that is being typed.
type suggestions struct {
	Choices []outline `json:"choices"`
}

// component is a row, a button, a text field or the label around one.
type component struct {
	Type       discordgo.ComponentType `json:"type"`
	Components []component             `json:"components,omitempty"`
	Labelled   *component              `json:"component,omitempty"`
	CustomID   string                  `json:"custom_id,omitempty"`
	Label      string                  `json:"label,omitempty"`
	Emoji      *emoji                  `json:"emoji,omitempty"`
	Style      int                     `json:"style,omitempty"`
	Disabled   bool                    `json:"disabled,omitempty"`
}

const labelComponent discordgo.ComponentType = 18 // discordgo lacks it

type mentions struct {
	Parse []string `json:"parse"`
	Users []string `json:"users,omitempty"`
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

// callback is an interaction's first answer.
type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"` // a message, a dialog or suggestions
}

func messageOf(reply chat.Reply) message {
	m := message{Content: chat.Lines(reply.Preface, reply.Text), Components: make([]component, len(reply.Buttons)), Mentions: &mentions{[]string{}, reply.Ping}}
	if reply.Private && !reply.Edit {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	if reply.Colour != 0 {
		m.Content = reply.Preface
		m.Embeds = &[]embed{embedOf(reply)}
	} else if reply.Edit {
		m.Embeds = &[]embed{}
	}
	// An edit keeps the files that it lists, and all of them if it has no list.
	if reply.Picture != nil {
		m.Attachments = &[]attachment{{"0", reply.Picture.Name, reply.Picture.AltText()}}
	} else if reply.Edit {
		m.Attachments = &[]attachment{}
	}
	for i, buttons := range reply.Buttons {
		m.Components[i] = component{Type: discordgo.ActionsRowComponent, Components: make([]component, len(buttons))}
		for j, b := range buttons {
			m.Components[i].Components[j] = buttonOf(b)
		}
	}
	return m
}

func embedOf(reply chat.Reply) embed {
	e := embed{Description: reply.Text, Colour: reply.Colour}
	if reply.Picture != nil {
		e.Image = &image{"attachment://" + reply.Picture.Name}
	}
	return e
}

func buttonOf(b chat.Button) component {
	button := component{Type: discordgo.ButtonComponent, CustomID: b.ID, Label: b.Label, Style: int(style(b.Style)), Disabled: b.Disabled}
	if b.Emoji != "" {
		button.Emoji = &emoji{b.Emoji}
	}
	return button
}

func style(s chat.Style) discordgo.ButtonStyle {
	switch s {
	case chat.Primary:
		return discordgo.PrimaryButton
	case chat.Danger:
		return discordgo.DangerButton
	}
	return discordgo.SecondaryButton
}

func callbackOf(reply chat.Reply) callback {
	asked := reply.Dialog
	switch {
	case asked != nil:
		field := component{Type: discordgo.TextInputComponent, CustomID: "answer", Style: int(discordgo.TextInputShort)}
		label := component{Type: labelComponent, Label: asked.Label, Labelled: &field}
		return callback{discordgo.InteractionResponseModal, dialog{asked.ID, asked.Title, []component{label}}}
	case reply.Edit:
		return callback{discordgo.InteractionResponseUpdateMessage, new(messageOf(reply))}
	}
	return callback{discordgo.InteractionResponseChannelMessageWithSource, new(messageOf(reply))}
}

func suggestionsOf(choices []chat.Choice) callback {
	const most = 25
	list := []outline{}
	for _, choice := range choices[:min(len(choices), most)] {
		list = append(list, outline{Name: choice.Label, Value: choice.Value.Text})
	}
	return callback{discordgo.InteractionApplicationCommandAutocompleteResult, suggestions{list}}
}
