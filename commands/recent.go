package commands

import lru "github.com/hashicorp/golang-lru/v2"

// recentGames remembers, by channel, the running games that this process saved last, which spares most moves a read.
// They are only guesses: another process or the clock may have changed one. So a guess is used for nothing but a write,
// which the stored revision checks, and it is used once, so that the retry after a conflict reads the store.
type recentGames struct{ cache *lru.Cache[string, Game] }

func newRecentGames() recentGames {
	cache, _ := lru.New[string, Game](1024) // it fails only for a size below 1
	return recentGames{cache}
}

func (g recentGames) saved(game Game) {
	if game.Revision++; game.End == nil {
		g.cache.Add(game.Place.Channel, game)
	} else {
		g.cache.Remove(game.Place.Channel)
	}
}

// awaiting returns the channel's game, if it seems to be the sender's move.
func (g recentGames) awaiting(r Request) (Game, bool) {
	game, known := g.cache.Peek(r.Place.Channel)
	return game, known && checkTurn(game, r.From) == nil && g.cache.Remove(r.Place.Channel)
}
