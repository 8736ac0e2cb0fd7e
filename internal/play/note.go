package play

import (
	"context"

	"parlor/internal/chat"
)

// note is a text that a front end keeps across restarts, under a key of its own choosing.
type note struct {
	Header
	Text string `json:"text"`
}

func (*note) Kind() Kind         { return "note" }
func (*note) Validate() error    { return nil }
func (*note) Metadata() Metadata { return Metadata{} }

// Note returns the text that SetNote stored under a key, or an empty one.
func (core *Core) Note(ctx context.Context, key string) (string, error) {
	n, err := LoadOrNew[note](core.newCall(ctx, chat.Request{}), key)
	if err != nil {
		return "", err
	}
	return n.Text, nil
}

// SetNote stores a text under a key, for every process that shares the Store.
func (core *Core) SetNote(ctx context.Context, key, text string) error {
	return core.update(ctx, func(c *Call) error {
		n, err := LoadOrNew[note](c, key)
		if err != nil {
			return err
		}
		n.Text = text
		c.Save(n)
		return nil
	})
}
