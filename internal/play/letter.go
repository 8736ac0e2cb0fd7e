package play

import (
	"crypto/rand"
	"encoding/json"
	"time"

	"parlor/internal/chat"
)

// Letter is a notice in the outbox, as a Store sees it.
type Letter struct {
	ID    string // the notice's, and so Discord's nonce
	Place chat.Place
	Made  time.Time // orders a channel's letters
	Body  []byte
}

// purpose is what a notice is for, which decides when it is overtaken.
type purpose string

const (
	news      purpose = "news"
	reminder  purpose = "reminder"
	amendment purpose = "amendment"
)

// body is a Letter's content.
type body struct {
	Purpose purpose    `json:"purpose"`
	About   Ref        `json:"about"`
	Step    int        `json:"step"`
	Running bool       `json:"running,omitempty"`
	Reply   chat.Reply `json:"reply"`
}

// draft is a letter whose match may still change before the commit.
type draft struct {
	purpose purpose
	about   Snapshot
	reply   chat.Reply
}

// Post saves a match and stages a message to its channel, which is delivered once. It becomes the match's Message.
// Where the bot cannot post, it is dropped. A notice has no picture.
func (c *Call) Post(about Snapshot, reply chat.Reply) { c.draft(draft{news, about, reply}) }

// Remind is Post for a message that is dropped if the match has moved on before it goes out.
func (c *Call) Remind(about Snapshot, reply chat.Reply) { c.draft(draft{reminder, about, reply}) }

// Amend is Remind for a message that replaces the match's Message. If none is known, it is posted.
func (c *Call) Amend(about Snapshot, reply chat.Reply) { c.draft(draft{amendment, about, reply}) }

func (c *Call) draft(d draft) {
	if c.Save(d.about); d.about.header().CanPost {
		c.letters = append(c.letters, d)
	}
}

func (d draft) letter(made time.Time) Letter {
	h, facts := d.about.header(), d.about.Describe()
	about := Ref{d.about.Kind(), h.ID, h.Revision + 1}
	raw, _ := json.Marshal(body{d.purpose, about, facts.Step, facts.Running(), d.reply}) // it holds only text and numbers
	return Letter{ID: rand.Text()[:25], Place: h.Place, Made: made, Body: raw}
}
