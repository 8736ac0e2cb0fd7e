// Package play is the core that all features share. It knows no game, no front end and no database.
//
// # A request
//
// A front end passes a chat.Request to [Core.Handle], which finds the [Action] that a [Feature] registered for it.
// The action gets a [Call]. Through the call it loads what it needs and stages its changes, and then it returns a reply.
// Staging a change only notes it in memory. When the action has returned, the core commits all that it staged in one
// transaction, and only then is the reply sent. If another request changed the same data first, the action runs again.
//
// # Words
//
//   - A document is anything that a feature stores: a game, a search or a setting. See [Document].
//   - A match is a document that is a game. It is running while it has a deadline.
//   - A schedule is a document that acts at a time of day, such as a daily post.
//   - A notice is a message that the bot posts by itself, such as a reminder. It waits in the outbox. See [Call.Post].
//   - A record is one person's results in one contest, such as Chips between people. See [Record].
//   - A community is the people who share records: a server or a group chat.
//   - A ladder is the ranking of a contest's records, which /leaderboard shows.
//
// # Work in the background
//
// The program calls three methods regularly. [Core.Sweep] acts on the clocks that have run out, [Core.Deliver] posts
// the notices in the outbox, and [Core.DeleteExpired] deletes what is no longer needed.
package play
