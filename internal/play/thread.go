package play

import (
	"errors"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// StartInThread opens a public thread, moves a new match there, and stages its board. The parameter done is the text
// of the private reply, and its placeholder Thread links to the thread.
// It has to be an action's last step, because the thread would stay even if the action then failed.
func (c *Call) StartInThread(match Document, name string, board func() chat.Reply, done locale.Message) (chat.Reply, error) {
	thread, err := RunOnce(c, func() (string, error) { return c.openThread(name) })
	if err != nil {
		return chat.Reply{}, err
	}
	h := match.header()
	h.Place = chat.Place{Guild: c.Place.Guild, Channel: thread}
	h.CanPost = true
	c.Post(match, board())
	return chat.Reply{Text: c.Reader.Say(done, locale.With{"Thread": h.Place.Link()}), Private: true}, nil
}

// openThread first commits an idempotency key, so that the same press opens no second thread in another process.
func (c *Call) openThread(name string) (thread string, err error) {
	if c.OpenThread == nil {
		return "", c.Refuse("core.thread_refused")
	}
	key := "thread " + c.idempotencyKey
	if err := c.core.store.Commit(c.ctx, Change{IdempotencyKey: key, At: c.Now}); err != nil {
		return "", err
	}
	thread, err = c.OpenThread(c.ctx, name)
	if err != nil {
		releaseErr := c.core.store.Commit(c.ctx, Change{ReleaseKey: key})
		c.core.log.Warn("a thread was not opened", "channel", c.Place.Channel, "error", errors.Join(err, releaseErr))
		return "", c.Refuse("core.thread_refused")
	}
	return thread, nil
}
