package play

import (
	"context"
	"hash/maphash"
	"slices"
	"time"
)

// commit stores all that the action has staged, in one transaction.
func (c *Call) commit() error {
	change, err := c.change()
	if err != nil {
		return err
	}
	// A claimed key is stored even without a change, so that other processes recognise a duplicate.
	if change.isEmpty() && !c.keyClaimed {
		return nil
	}
	if err := c.core.store.Commit(c.ctx, change); err != nil {
		return err
	}
	for i, doc := range c.saves {
		h := doc.header()
		h.Revision++
		h.noteStored(change.Rows[i].Metadata)
	}
	if c.tracked != nil {
		c.trackedRef = new(refTo(c.tracked))
	}
	if len(change.Notices) > 0 {
		c.core.signalNoticeQueued()
	}
	c.cacheSavedMatches()
	return nil
}

// change turns what is staged into the form that a Store takes. Its Rows are in the order of c.saves.
func (c *Call) change() (Change, error) {
	change := Change{
		IdempotencyKey: c.idempotencyKey,
		At:             c.Now,
		Records:        c.changedRecords(),
		Reset:          c.reset,
		Forget:         c.forget,
		NoWait:         c.fromClock,
	}
	slices.SortStableFunc(c.saves, storedBeforeNew)
	for _, doc := range c.saves {
		row, err := Encode(doc)
		if err != nil {
			return Change{}, err
		}
		change.Rows = append(change.Rows, row)
	}
	for i, notice := range c.notices {
		made := c.Now.Add(time.Duration(i) * time.Microsecond) // The outbox orders notices by this time.
		change.Notices = append(change.Notices, c.encodeNotice(notice, made))
	}
	return change, nil
}

// storedBeforeNew sorts new documents last, because an old match may have to free the channel for a new one.
func storedBeforeNew(a, b Document) int {
	aIsNew := a.header().Revision == 0
	bIsNew := b.header().Revision == 0
	switch {
	case aIsNew == bIsNew:
		return 0
	case aIsNew:
		return 1
	}
	return -1
}

func (c Change) isEmpty() bool {
	return len(c.Rows) == 0 && len(c.Records) == 0 && len(c.Notices) == 0 && c.Forget == "" && c.Reset == nil
}

// channelLocks is a fixed number of locks. A channel uses the one that its hash selects.
type channelLocks struct {
	seed  maphash.Seed
	locks []chan struct{}
}

func newChannelLocks() channelLocks {
	l := channelLocks{maphash.MakeSeed(), make([]chan struct{}, 256)}
	for i := range l.locks {
		l.locks[i] = make(chan struct{}, 1)
	}
	return l
}

func (l channelLocks) lock(ctx context.Context, channel string) (unlock func(), err error) {
	lock := l.locks[maphash.String(l.seed, channel)%uint64(len(l.locks))]
	select {
	case lock <- struct{}{}:
		return func() { <-lock }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
