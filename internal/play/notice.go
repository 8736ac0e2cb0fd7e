package play

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"parlor/internal/chat"
)

// QueuedNotice is a notice in the outbox, as a Store sees it.
type QueuedNotice struct {
	ID    string // the notice's, and so Discord's nonce
	Place chat.Place
	Made  time.Time // orders a channel's letters
	Body  []byte

	Topic       string    // if set, it takes the place of a letter with the same one that has not been claimed
	NotBefore   time.Time // until when it is not ready, unless it takes the place of one that is
	LowPriority bool      // until those of the clocks have gone
}

// purpose is what a notice is for, which decides when it is overtaken.
type purpose string

const (
	news      purpose = "news"
	reminder  purpose = "reminder"
	amendment purpose = "amendment"
	strip     purpose = "strip" // of the buttons of the messages that its Reply replaces
	// These are worded as they go out.
	live    purpose = "live"
	refresh purpose = "refresh"
)

// noticeBody is a Letter's content.
type noticeBody struct {
	Purpose purpose    `json:"purpose"`
	About   Ref        `json:"about"`
	Step    int        `json:"step"`
	Running bool       `json:"running,omitempty"` // the match has not ended, so its message is tracked
	Reply   chat.Reply `json:"reply"`
	// Names mentions everyone whom the match names, as the text may have only what they are called.
	Names string `json:"names,omitempty"`
}

// stagedNotice is a letter whose match may still change before the commit.
type stagedNotice struct {
	purpose purpose
	about   Document
	reply   chat.Reply
	delay   time.Duration
}

// Post saves a match and stages a message to its channel, which is delivered once. It becomes the match's Message.
// Where the bot cannot post, it is dropped.
func (c *Call) Post(about Document, reply chat.Reply) { c.draft(stagedNotice{news, about, reply, 0}) }

// Remind is Post for a message that is dropped if the match has moved on before it goes out.
func (c *Call) Remind(about Document, reply chat.Reply) {
	c.draft(stagedNotice{reminder, about, reply, 0})
}

// Amend is Remind for a message that replaces the match's Message, and any amendment that is still waiting.
// If no message is known, it is posted.
func (c *Call) Amend(about Document, reply chat.Reply) {
	c.draft(stagedNotice{amendment, about, reply, 0})
}

// Live is a snapshot whose message shows things that change without it, and so is worded only as it goes out.
type Live interface {
	Document
	// Render gets a call in the match's place, with the Message that is to be edited, if any. It can only read.
	// A reply without text is not sent.
	Render(*Call) (chat.Reply, error)
}

// PostLive is Remind for the message that a match renders.
func (c *Call) PostLive(about Live) { c.draft(stagedNotice{purpose: live, about: about}) }

// Refresh has a match's Message rendered again, after a delay in which any number of calls share one edit.
// It does not save the match, and a message that is gone stays so.
func (c *Call) Refresh(about Live, delay time.Duration) {
	if about.header().CanPost {
		c.notices = append(c.notices, stagedNotice{purpose: refresh, about: about, delay: delay})
	}
}

func (c *Call) draft(d stagedNotice) {
	if c.Save(d.about); d.about.header().CanPost {
		c.notices = append(c.notices, d)
	}
}

// letter draws any picture now, since whichever process delivers it knows only the letter.
func (c *Call) letter(d stagedNotice, made time.Time) QueuedNotice {
	about, facts := refTo(d.about), d.about.Metadata()
	about.Revision++
	d.reply.Picture = c.core.draw(c.ctx, d.reply.Picture, c.Now)
	var names string
	for _, id := range append([]string{facts.Starter}, facts.Players...) {
		if id != "" && id != c.forget {
			names += chat.Person{ID: id}.Mention()
		}
	}
	raw, _ := json.Marshal(noticeBody{d.purpose, about, facts.Step, facts.Ended.IsZero(), d.reply, names}) // it holds only text and numbers
	letter := QueuedNotice{ID: rand.Text()[:25], Place: d.about.header().Place, Made: made, Body: raw}
	letter.LowPriority = c.core.clocks[about.Kind].scheduled
	if d.purpose == amendment || d.purpose == refresh {
		letter.Topic = string(d.purpose) + "/" + string(about.Kind) + "/" + about.ID
	}
	if d.purpose == refresh {
		letter.NotBefore, letter.LowPriority = made.Add(d.delay), true
	}
	return letter
}

// MentionInBody is what the Body of every letter that names a person contains.
func MentionInBody(person string) string {
	quoted, _ := json.Marshal(chat.Person{ID: person}.Mention()) // it is text
	return string(quoted[1 : len(quoted)-1])
}

// stripping is a letter for each message that a reply, now shown as another, has taken the place of.
func (core *Core) stripping(place chat.Place, reply chat.Reply, shownAs string) (letters []QueuedNotice) {
	for _, old := range slices.Compact(slices.Sorted(slices.Values(reply.Replaces))) {
		if old != "" && old != shownAs {
			raw, _ := json.Marshal(noticeBody{Purpose: strip, Reply: chat.Reply{Replaces: []string{old}}}) // it holds only text
			letters = append(letters, QueuedNotice{ID: rand.Text()[:25], Place: place, Made: core.now(), Body: raw, Topic: string(strip) + "/" + old, LowPriority: true})
		}
	}
	return letters
}

// shown notes the message that a reply or notice has become: as a match's, if one is given, and as the successor of
// others. Waiting for that keeps a game from losing its only buttons to a message that never arrives.
func (core *Core) shown(ctx context.Context, of *Ref, place chat.Place, reply chat.Reply, message string) {
	var err error
	if of != nil {
		err = core.store.TrackMessage(ctx, *of, message)
		core.rememberMessage(*of, place.Channel, message)
	}
	if letters := core.stripping(place, reply, message); len(letters) > 0 {
		err = errors.Join(err, core.store.Commit(ctx, Change{Notices: letters}))
	}
	if err != nil {
		core.log.Warn("a new message was not noted", "channel", place.Channel, "error", err)
	}
}
