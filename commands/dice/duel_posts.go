package dice

import (
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

// editWindow is how long a move edits a duel's newest message. An edit notifies nobody, and a busy channel buries it.
const editWindow = 30 * time.Second

// editOrPost stages a duel that a press has moved on, and shows it to the channel.
func editOrPost(c *play.Call, d *duel) chat.Reply {
	if fresh := pressedPost(c) == d.Newest && c.Now.Sub(c.Message.Posted) < editWindow; fresh || c.Hushed { // the other would not see a new one
		return editInPlace(c, d)
	}
	return postAnew(c, d)
}

func pressedPost(c *play.Call) post { return post(c.Press.Numbers[0]) }

func editInPlace(c *play.Call, d *duel) chat.Reply {
	c.Save(d)
	l, pressed := d.Language, pressedPost(c)
	if pressed == inPrivate {
		l = c.Reader
	}
	reply := showDuel(l, d, pressed)
	reply.Edit, reply.Private = true, pressed == inPrivate
	return reply
}

func postAnew(c *play.Call, d *duel) chat.Reply {
	c.Save(d)
	return nextPost(d, c.From)
}

// nextPost is the duel in a message that becomes its newest.
func nextPost(d *duel, sender chat.Person) chat.Reply {
	d.Newest++
	reply := showDuel(d.Language, d, d.Newest)
	reply.Ping = concerned(d, sender)
	return reply
}

// concerned are the people to ping: the one awaited, and at the end whoever did not end it.
// Someone who never accepted is not troubled again, nor at all if they have ignored this challenger before.
func concerned(d *duel, sender chat.Person) (ids []string) {
	if !d.over() {
		if d.Silenced && !d.accepted() {
			return nil
		}
		return []string{d.Seats[d.awaited()].ID}
	}
	for seat, player := range d.Seats {
		if player.ID != sender.ID && (seat == challenger || d.accepted()) {
			ids = append(ids, player.ID)
		}
	}
	return ids
}

// refuseOutdated offers the duel as it stands, since the message that told of it may be buried or never have been sent.
func refuseOutdated(c *play.Call, d *duel) error {
	if d.over() {
		return refuseWithDuel(c, d, "dice.duel_is_over")
	}
	return refuseWithDuel(c, d, "dice.duel_moved_on")
}

func refuseWithDuel(c *play.Call, d *duel, why locale.Message) error {
	reply := showDuel(c.Reader, d, inPrivate)
	reply.Text = chat.Lines(c.Reader.Say(why), reply.Text)
	return play.Refusal(reply)
}
