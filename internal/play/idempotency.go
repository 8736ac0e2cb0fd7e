package play

import (
	"crypto/sha256"
	"encoding/hex"
	"time"

	"parlor/internal/chat"
)

// A request's change is committed together with an idempotency key, which is normally the interaction's ID. The store
// refuses a second change with the same key, so a request that Discord delivers twice takes effect once.

// keepKeys is how long an idempotency key is kept. An interaction's token lasts as long.
const keepKeys = 15 * time.Minute

// OncePerPerson wraps the action of a button, so that a person's second press on the same message is a duplicate.
func OncePerPerson(action Action) Action {
	return func(c *Call) (chat.Reply, error) {
		if c.keyClaimed { // This is a later attempt of the same call.
			return action(c)
		}
		sum := sha256.Sum256([]byte(c.Message.ID + " " + c.Button + " " + c.From.ID))
		c.idempotencyKey = hex.EncodeToString(sum[:12])
		if err := c.claimKey(); err != nil {
			return chat.Reply{}, err
		}
		// The commit would also refuse a press that another process has answered, but only after the action's work.
		committed, err := c.core.store.Committed(c.ctx, c.idempotencyKey)
		if err != nil {
			return chat.Reply{}, err
		}
		if committed {
			return chat.Reply{}, ErrDuplicate
		}
		return action(c)
	}
}

// claimKey notes the call's idempotency key in this process's memory, or returns ErrDuplicate if it is there already.
// That refuses a duplicate before it has done any work.
func (c *Call) claimKey() error {
	if c.keyClaimed || c.idempotencyKey == "" {
		return nil
	}
	claimedAt, seen, _ := c.core.claimedKeys.PeekOrAdd(c.idempotencyKey, c.Now)
	if seen && c.Now.Sub(claimedAt) < keepKeys {
		return ErrDuplicate
	}
	c.core.claimedKeys.Add(c.idempotencyKey, c.Now)
	c.keyClaimed = true
	return nil
}

// releaseKey undoes claimKey after a failure, so that the sender can try again.
func (c *Call) releaseKey() {
	if c.keyClaimed {
		c.core.claimedKeys.Remove(c.idempotencyKey)
	}
}
