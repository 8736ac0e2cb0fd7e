package commands_test

import (
	"slices"
	"strings"
	"testing"

	"parlor/commands"
)

// FuzzButtonID presses any ID beside a game, a table and a search; GAME, TABLE and SEARCH stand for their keys.
func FuzzButtonID(f *testing.F) {
	for _, seed := range []string{
		"chips:take:GAME:0:3", "chips:take:GAME:0:-9223372036854775808", "chips:take:GAME:0", "chips:answer:GAME:0", "chips:join:GAME",
		"chips:rematch:GAME", "chips:rules:nonsense:9", "dice:mark:TABLE:1:64:1", "dice:mark:TABLE:1:-1:1", "dice:next:SEARCH:1",
		"dice:classic:x:99999999", "dice:draw:x:0", "anagram:page:SEARCH:-5", "anagram:page:SEARCH:999", "anagram:search:", "::", "\x00:\xff:",
	} {
		f.Add(seed)
	}
	store := &faultyStore{}
	setUp := newParlor(f, func(o *commands.Options) { store.Store, o.Store = o.Store, store })
	key := func(s seen) string { return strings.Split(slices.Concat(s.Buttons...)[0].ID, ":")[2] }
	keys := strings.NewReplacer("GAME", key(setUp.start(23, nil)), "TABLE", key(setUp.draw("ann", 2)),
		"SEARCH", key(setUp.slash("ann", "anagram", options{"text": "dormitory"})))
	store.hook = func() error { return nil } // so that every input meets the same state
	f.Fuzz(func(t *testing.T, id string) {
		p := *setUp
		p.t = t
		r := p.request("ann", "", nil)
		r.Button = keys.Replace(id)
		if reply := p.send(r); reply.Outcome == commands.Failed || reply.Text == "" && reply.Dialog == nil {
			t.Errorf("%q gave %+v", id, reply.Reply)
		}
	})
}
