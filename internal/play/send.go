package play

import (
	"context"
	"errors"
	"slices"

	"parlor/internal/chat"
)

// send posts one notice, unless it is out of date, and stores what follows from the result.
func (core *Core) send(ctx context.Context, queued QueuedNotice, body noticeBody, post chat.Poster) error {
	if body.Kind == jobNotice {
		return core.runJob(ctx, body, post)
	}
	notice, err := core.prepare(ctx, body)
	if notice == nil {
		return err
	}
	notice.ID = queued.ID
	notice.Channel = queued.Place.Channel

	postCtx, cancel := context.WithTimeout(ctx, postTimeout)
	defer cancel()
	message, err := post(postCtx, *notice)
	obstacle, refused := errors.AsType[chat.Obstacle](err)
	if refused && (!notice.OnlyEdit || obstacle == chat.ErrChannelGone) {
		if err := core.reportRefusal(ctx, body.About, notice.Channel, obstacle); err != nil {
			return err // Returning this error retries both the notice and the report.
		}
	}
	if err != nil {
		return err
	}

	if message != "" && message != notice.Edits {
		var tracked *Ref
		if body.NotEnded {
			tracked = &body.About
		}
		core.noteNewMessage(ctx, queued.Place, message, tracked, notice.Reply.Replaces)
	}
	return core.markShown(ctx, body.Reply.Turn) // If this fails the notice is sent again, and Discord drops the repeat.
}

// prepare returns what to send for a notice, or nil if there is nothing to send any more.
func (core *Core) prepare(ctx context.Context, body noticeBody) (*chat.Notice, error) {
	switch body.Kind {
	case newsNotice:
		return &chat.Notice{Reply: body.Reply}, nil
	case removeButtonsNotice:
		return &chat.Notice{Edits: body.Reply.Replaces[0], OnlyEdit: true, RemovesButtons: true}, nil
	}

	// The other kinds are sent only if their document is still at the same step.
	doc, err := core.reload(ctx, body.About.Kind, body.About.ID)
	if doc == nil {
		return nil, err
	}
	h := doc.header()
	if !h.stored.Ended.IsZero() || h.stored.Step != body.Step {
		return nil, nil
	}
	switch body.Kind {
	case editNotice:
		return &chat.Notice{Reply: body.Reply, Edits: h.Message}, nil
	case liveNotice:
		return core.render(ctx, doc.(Live), chat.Notice{})
	case refreshNotice:
		if h.Message == "" {
			return nil, nil
		}
		return core.render(ctx, doc.(Live), chat.Notice{Edits: h.Message, OnlyEdit: true})
	}
	return &chat.Notice{Reply: body.Reply}, nil
}

// render fills a notice with what a document renders. It returns nil if that is nothing.
func (core *Core) render(ctx context.Context, doc Live, notice chat.Notice) (*chat.Notice, error) {
	request := chat.Request{Place: doc.header().Place, Message: chat.Message{ID: notice.Edits}}
	reply, err := doc.Render(core.newCall(ctx, request))
	if err != nil || reply.Text == "" {
		return nil, err
	}
	notice.Reply = core.drawPicture(ctx, reply, core.now())
	return &notice, nil
}

// reportRefusal tells a schedule why Discord refused its notice, unless it has moved to another channel since.
func (core *Core) reportRefusal(ctx context.Context, about Ref, channel string, why chat.Obstacle) error {
	onRefused := core.clocks[about.Kind].onRefused
	if onRefused == nil {
		return nil
	}
	return core.update(ctx, func(c *Call) error {
		doc, err := core.reload(ctx, about.Kind, about.ID)
		if doc == nil || doc.header().Place.Channel != channel {
			return err
		}
		c.Save(doc)
		return onRefused(c, doc, why)
	})
}

// noteNewMessage runs after Discord has accepted a public message. It stores the message's ID in the tracked document,
// if there is one, and queues the removal of the buttons from the messages that it replaces. Doing that any earlier
// could leave a game with no buttons at all.
func (core *Core) noteNewMessage(ctx context.Context, place chat.Place, message string, tracked *Ref, replaces []string) {
	var err error
	if tracked != nil {
		err = core.store.TrackMessage(ctx, *tracked, message)
		core.cacheMessage(*tracked, place.Channel, message)
	}
	var change Change
	for _, old := range slices.Compact(slices.Sorted(slices.Values(replaces))) {
		if old != "" && old != message {
			change.Notices = append(change.Notices, core.removeButtons(place, old))
		}
	}
	if !change.isEmpty() {
		err = errors.Join(err, core.store.Commit(ctx, change))
	}
	if err != nil {
		core.log.Warn("a new message was not noted", "channel", place.Channel, "error", err)
	}
}

func (core *Core) removeButtons(place chat.Place, message string) QueuedNotice {
	body := noticeBody{Kind: removeButtonsNotice, Reply: chat.Reply{Replaces: []string{message}}}
	notice := newQueuedNotice(place, core.now(), body)
	notice.Topic = string(removeButtonsNotice) + "/" + message
	notice.LowPriority = true
	return notice
}
