package sqlstore

import (
	"context"
	"reflect"
	"testing"
	"time"

	"parlor/commands"
)

func TestUnknownFormatIsRefused(t *testing.T) {
	raw, _ := encode(newGame("g", "c"))
	if decode(format, []byte(raw), new(commands.Game)) != nil || decode(format+1, []byte(raw), new(commands.Game)) == nil {
		t.Error("want only this program's format read")
	}
}

// FuzzSnapshot requires that whatever decodes can be shown, and stored again without change.
func FuzzSnapshot(f *testing.F) {
	const game = `{"setup":{"rule":"even","players":2,"pile":3},"seats":[{"id":"a"},{"id":"b"}],"clock":30`
	const side = `{"thrown":[1,2,3,4,5],"hand":[1,2,3,4,6],"rerolled":16}`
	for _, seed := range []string{
		game + `}`, game + `,"takes":"1 2","end":{"reason":"played-out","seat":1}}`, game + `,"takes":"9"}`, game + `,"end":{"seat":2}}`,
		game + `,"mood":-1}`, `{"rounds":2,"round":{"number":1,"over":true,"player":` + side + `,"hal":` + side + `}}`,
		`{"text":"tea","anagrams":["eat"]}`, `null`, `[`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		var store oneOfEach
		for _, value := range []snapshot{&store.game, &store.table, &store.search} {
			if decode(format, raw, value) != nil {
				continue
			}
			first, err := encode(value)
			again := reflect.New(reflect.TypeOf(value).Elem()).Interface().(snapshot)
			if err != nil || decode(format, []byte(first), again) != nil {
				t.Fatalf("%s cannot be stored and read again: %v", raw, err)
			}
			if second, _ := encode(again); second != first {
				t.Fatalf("%s became %s", first, second)
			}
			store.pressButtons(t, value)
		}
	})
}

// oneOfEach is a commands.Store that finds the same game, table and search under any ID.
type oneOfEach struct {
	commands.Store
	game   commands.Game
	table  commands.Table
	search commands.Search
}

func (s *oneOfEach) Commit(context.Context, commands.Change) error              { return nil }
func (s *oneOfEach) Game(context.Context, string) (commands.Game, error)        { return s.game, nil }
func (s *oneOfEach) RunningGame(context.Context, string) (commands.Game, error) { return s.game, nil }
func (s *oneOfEach) Table(context.Context, string) (commands.Table, error)      { return s.table, nil }
func (s *oneOfEach) Search(context.Context, string) (commands.Search, error)    { return s.search, nil }

func (s *oneOfEach) pressButtons(t *testing.T, decoded snapshot) {
	var requests []commands.Request
	switch decoded.(type) {
	case *commands.Game:
		player, place := s.game.Seats[0], s.game.Place
		requests = []commands.Request{{Command: "chips status"}, {Button: "chips:take:x:0:0", From: player, Place: place}, {Button: "chips:decline:x", From: player, Place: place}}
	case *commands.Table:
		s.table.Expires = time.Now().Add(time.Hour)
		requests = []commands.Request{{Button: "dice:stand:x:1"}, {Button: "dice:next:x:1"}}
	case *commands.Search:
		requests = []commands.Request{{Button: "anagram:page:x:1"}}
	}
	for _, r := range requests {
		if commands.New(commands.Options{Store: s}).Handle(t.Context(), r).Outcome == commands.Failed {
			t.Fatalf("%+v failed on %+v", r, decoded)
		}
	}
}
