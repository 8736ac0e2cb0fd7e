package play

import (
	"slices"

	"parlor/internal/chat"
)

// cacheKey is the key under which the cache holds a channel's running match.
type cacheKey struct {
	kind    Kind
	channel string
}

// WithCache wraps the action of a move, and lets it skip a database read. Its first attempt may get the match from a
// cache of what this process saved last. Without the cache, a move on SQLite took 16% more processor time.
//
// The cached match may be out of date, because another process may have changed it. The commit notices that, but only
// if the action saves the match. If the action does not save the match, the action runs again without the cache.
func WithCache(action Action) Action {
	return func(c *Call) (chat.Reply, error) {
		c.mayUseCache = c.attempts == 1
		return action(c)
	}
}

// takeFromCache removes the channel's match from the cache and returns it, so that no two calls share a match.
func (c *Call) takeFromCache(kind Kind, wanted func(id string) bool) (Document, bool) {
	if !c.mayUseCache || c.fromCache != nil {
		return nil, false
	}
	c.core.cacheMu.Lock()
	defer c.core.cacheMu.Unlock()
	key := cacheKey{kind, c.Place.Channel}
	match, ok := c.core.cache.Peek(key)
	if !ok || !wanted(match.header().ID) || match.header().expired(c.Now) {
		return nil, false
	}
	c.core.cache.Remove(key)
	c.fromCache = match
	c.updatePlace(match)
	return match, true
}

// reliesOnUncheckedCache reports whether the action used a cached match whose revision no commit is going to check.
func (c *Call) reliesOnUncheckedCache(actionErr error) bool {
	if c.fromCache == nil {
		return false
	}
	return actionErr != nil || !slices.Contains(c.saves, c.fromCache)
}

// cacheSavedMatches puts the committed matches in the cache. Another call may then take them, so this one must not touch them again.
func (c *Call) cacheSavedMatches() {
	c.core.cacheMu.Lock()
	defer c.core.cacheMu.Unlock()
	for _, doc := range c.saves {
		h := doc.header()
		key := cacheKey{doc.Kind(), h.Place.Channel}
		if h.stored.OnePerChannel && h.stored.Running() {
			c.core.cache.Add(key, doc)
		} else if h.stored.OnePerChannel {
			c.core.cache.Remove(key)
		}
	}
}

// cacheMessage sets the Message of a cached match. Store.TrackMessage does not change the revision, so a commit would
// not detect an old Message in the cache.
func (core *Core) cacheMessage(of Ref, channel, message string) {
	core.cacheMu.Lock()
	defer core.cacheMu.Unlock()
	match, ok := core.cache.Peek(cacheKey{of.Kind, channel})
	if ok && refTo(match) == of {
		match.header().Message = message
	}
}
