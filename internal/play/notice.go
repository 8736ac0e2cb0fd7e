package play

import (
	"crypto/rand"
	"encoding/json"
	"time"

	"parlor/internal/chat"
)

// The methods in this file stage notices. A notice is committed with the change that caused it, and is then tried for
// up to a day. Discord drops a repeat that comes within a few minutes. If the bot cannot post in the document's channel, no notice is staged.

// Post saves a document and stages a message to its channel. That message becomes the document's Message.
func (c *Call) Post(about Document, reply chat.Reply) {
	c.Save(about)
	c.stage(stagedNotice{kind: newsNotice, about: about, reply: reply})
}

// Remind is like Post, but the message is dropped if the match moves on to another Step before it is delivered.
func (c *Call) Remind(about Document, reply chat.Reply) {
	c.Save(about)
	c.stage(stagedNotice{kind: reminderNotice, about: about, reply: reply})
}

// Amend is like Remind, but edits the document's Message. It replaces an earlier edit that is still in the outbox.
// If there is no message to edit, a new one is posted.
func (c *Call) Amend(about Document, reply chat.Reply) {
	c.Save(about)
	c.stage(stagedNotice{kind: editNotice, about: about, reply: reply})
}

// Live is a document whose message is written at the moment of delivery, so that it shows the latest data.
type Live interface {
	Document
	// Render returns the message. The call has the document's Place, and the Message that is to be edited, if any.
	// Nothing that Render stages is committed. A reply without text is not sent.
	Render(*Call) (chat.Reply, error)
}

// PostLive is like Remind, but posts the result of Render.
func (c *Call) PostLive(about Live) {
	c.Save(about)
	c.stage(stagedNotice{kind: liveNotice, about: about})
}

// Refresh stages an edit that replaces the document's Message with the result of Render.
// The edit is sent after the delay, and calling Refresh again before then adds no second edit.
// Refresh does not save the document, and never posts a new message.
func (c *Call) Refresh(about Live, delay time.Duration) {
	c.stage(stagedNotice{kind: refreshNotice, about: about, delay: delay})
}

// noticeKind says how a notice is delivered. The values are stored, so they never change.
type noticeKind string

const (
	newsNotice          noticeKind = "news"      // from Post
	reminderNotice      noticeKind = "reminder"  // from Remind
	editNotice          noticeKind = "amendment" // from Amend
	liveNotice          noticeKind = "live"      // from PostLive
	refreshNotice       noticeKind = "refresh"   // from Refresh
	jobNotice           noticeKind = "job"       // from QueueJob
	removeButtonsNotice noticeKind = "strip"     // It edits the one message in Reply.Replaces.
)

// stagedNotice is a notice before its commit, while its document can still change.
type stagedNotice struct {
	kind    noticeKind
	about   Document
	reply   chat.Reply
	delay   time.Duration
	subject string
}

func (c *Call) stage(notice stagedNotice) {
	if notice.about.header().CanPost {
		c.notices = append(c.notices, notice)
	}
}

// QueuedNotice is a notice in the form that a Store keeps in the outbox.
type QueuedNotice struct {
	// ID is sent to Discord as the message's nonce, so that a second try does not post it twice.
	ID    string
	Place chat.Place
	// Made puts the notices of a channel in order.
	Made time.Time
	// Body is a noticeBody as JSON.
	Body []byte
	// Topic is optional. A new notice replaces an unclaimed one with the same topic, and keeps that one's NotBefore.
	Topic string
	// NotBefore is optional. The notice is not delivered before that time.
	NotBefore time.Time
	// A LowPriority notice is delivered only when no urgent notice is ready.
	LowPriority bool
}

type noticeBody struct {
	Kind     noticeKind `json:"purpose"`
	About    Ref        `json:"about"`
	Step     int        `json:"step"`
	NotEnded bool       `json:"running,omitempty"` // If the document had not ended, the new message's ID is stored in the document.
	Reply    chat.Reply `json:"reply"`
	Subject  string     `json:"subject,omitempty"` // see Job
	// Mentions has a mention of everyone whom the document names, so that /forget can find the notice.
	Mentions string `json:"names,omitempty"`
}

func newQueuedNotice(place chat.Place, made time.Time, body noticeBody) QueuedNotice {
	const longestNonce = 25
	raw, _ := json.Marshal(body) // Text, bytes and numbers cannot fail to encode.
	return QueuedNotice{ID: rand.Text()[:longestNonce], Place: place, Made: made, Body: raw}
}

// encodeNotice prepares a staged notice for the outbox. It draws any picture now, because another process may deliver it.
func (c *Call) encodeNotice(staged stagedNotice, made time.Time) QueuedNotice {
	meta := staged.about.Metadata()
	body := noticeBody{Kind: staged.kind, About: refTo(staged.about), Step: meta.Step, NotEnded: meta.Ended.IsZero(), Subject: staged.subject}
	body.About.Revision++ // This is the revision that the commit is about to store.
	body.Reply = c.core.drawPicture(c.ctx, staged.reply, c.Now)
	for _, id := range append([]string{meta.Starter}, meta.Players...) {
		if id != "" && id != c.forget {
			body.Mentions += chat.Person{ID: id}.Mention()
		}
	}
	notice := newQueuedNotice(staged.about.header().Place, made, body)
	notice.LowPriority = c.core.clocks[body.About.Kind].isSchedule
	if staged.kind == editNotice || staged.kind == refreshNotice {
		notice.Topic = string(staged.kind) + "/" + string(body.About.Kind) + "/" + body.About.ID
	}
	if staged.kind == refreshNotice {
		notice.NotBefore = made.Add(staged.delay)
		notice.LowPriority = true
	}
	if staged.kind == jobNotice { // The outbox delivers one notice of a channel at a time, so jobs get a channel of their own.
		notice.Place.Channel = string(jobNotice) + "/" + string(body.About.Kind) + "/" + body.About.ID
	}
	return notice
}

// MentionInBody returns a text that is in the Body of every notice that names a person.
func MentionInBody(person string) string {
	quoted, _ := json.Marshal(chat.Person{ID: person}.Mention()) // Text cannot fail to encode.
	return string(quoted[1 : len(quoted)-1])
}
