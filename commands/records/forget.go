package records

import (
	"parlor/internal/chat"
	"parlor/internal/play"
)

// deleteButton erases whoever presses it, so its key names nobody.
const deleteButton = "forget:delete"

func offerToForget(c *play.Call) (chat.Reply, error) {
	return chat.Reply{
		Text:    c.Reader.Say("records.forget_offer"),
		Buttons: [][]chat.Button{{{ID: chat.ButtonID(deleteButton, "me"), Label: c.Reader.Say("records.button_delete"), Emoji: "🧹", Style: chat.Danger}}},
		Private: true, Personal: true,
	}, nil
}

func forget(c *play.Call) (chat.Reply, error) {
	return chat.Reply{Text: c.Reader.Say("records.forgotten"), Private: true, Edit: true}, c.Forget()
}
