package discord

import (
	"bytes"

	"github.com/bwmarrin/discordgo"

	"parlor/commands"
)

// message is a whole reply in Discord's terms. Its empty lists are not nil, since in an edit null means "keep".
func message(reply commands.Reply) *discordgo.InteractionResponseData {
	m := &discordgo.InteractionResponseData{
		Content:         reply.Text,
		Components:      make([]discordgo.MessageComponent, len(reply.Buttons)),
		Embeds:          []*discordgo.MessageEmbed{},
		AllowedMentions: &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}, Users: reply.Ping},
	}
	if reply.Private && !reply.Edit {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	if picture := reply.Picture; picture != nil {
		m.Files = []*discordgo.File{{Name: picture.Name, ContentType: "image/png", Reader: bytes.NewReader(picture.PNG)}}
		// Listing only the new file makes an edit drop the old one.
		m.Attachments = &[]*discordgo.MessageAttachment{{ID: "0", Filename: picture.Name}}
	}
	for i, buttons := range reply.Buttons {
		row := discordgo.ActionsRow{}
		for _, b := range buttons {
			row.Components = append(row.Components, discordgo.Button{CustomID: b.ID, Label: b.Label, Style: style(b.Style), Disabled: b.Disabled})
		}
		m.Components[i] = row
	}
	return m
}

func style(s commands.Style) discordgo.ButtonStyle {
	switch s {
	case commands.Primary:
		return discordgo.PrimaryButton
	case commands.Danger:
		return discordgo.DangerButton
	}
	return discordgo.SecondaryButton
}

// callback is a reply as an interaction's first and only answer.
func callback(reply commands.Reply) *discordgo.InteractionResponse {
	switch {
	case reply.Dialog != nil:
		field := discordgo.TextInput{CustomID: "answer", Label: reply.Dialog.Label, Style: discordgo.TextInputShort, Required: true, MaxLength: 40}
		return &discordgo.InteractionResponse{Type: discordgo.InteractionResponseModal, Data: &discordgo.InteractionResponseData{
			CustomID: reply.Dialog.ID, Title: reply.Dialog.Title,
			Components: []discordgo.MessageComponent{discordgo.ActionsRow{Components: []discordgo.MessageComponent{field}}},
		}}
	case reply.Edit:
		return &discordgo.InteractionResponse{Type: discordgo.InteractionResponseUpdateMessage, Data: message(reply)}
	}
	return &discordgo.InteractionResponse{Type: discordgo.InteractionResponseChannelMessageWithSource, Data: message(reply)}
}

func edit(reply commands.Reply) *discordgo.WebhookEdit {
	m := message(reply)
	return &discordgo.WebhookEdit{Content: &m.Content, Components: &m.Components, AllowedMentions: m.AllowedMentions, Files: m.Files, Attachments: m.Attachments}
}

func followUp(reply commands.Reply) *discordgo.WebhookParams {
	m := message(reply)
	return &discordgo.WebhookParams{Content: m.Content, Components: m.Components, AllowedMentions: m.AllowedMentions, Files: m.Files, Flags: m.Flags}
}
