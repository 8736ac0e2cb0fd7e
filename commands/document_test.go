package commands_test

import (
	"context"
	"log/slog"
	"testing"
	"time"

	"parlor/commands"
	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

// FuzzDocument requires that whatever is stored, as any kind, is either played or quarantined.
func FuzzDocument(f *testing.F) {
	const game = `{"setup":{"rule":"even","players":2,"pile":3},"seats":[{"id":"a"},{"id":"b"}],"clock":30`
	const side = `{"thrown":[1,2,3,4,5],"hand":[1,2,3,4,6],"rerolled":16}`
	for _, seed := range []string{
		game + `}`, game + `,"takes":"1 2","end":{"reason":"played-out","seat":1}}`, game + `,"takes":"9"}`, game + `,"end":{"seat":2}}`,
		game + `,"strikes":-1}`, `{"rounds":2,"round":{"number":1,"over":true,"player":` + side + `,"hal":` + side + `}}`,
		`{"text":"tea","anagrams":["eat"]}`, `{"text":"tea","steps":[{"next":{"words":[{"word":"eat"}]}}]}`, `null`, `[`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		for _, r := range []chat.Request{
			{Command: "chips status"}, {Button: "chips:take:x:0:0"}, {Button: "chips:take:x:0:1"}, {Button: "chips:decline:x"},
			{Button: "dice:stand:x:1"}, {Button: "dice:next:x:1"}, {Button: "anagram:page:x:1"},
			{Button: "anagram:more:x:0:1"}, {Button: "anagram:undo:x:0"}, {Button: "anagram:share:x:0"},
		} {
			var log playtest.Log
			r.From.ID = "a"
			core := play.New(play.Options{Store: &oneDocument{raw: raw}, Log: slog.New(slog.NewTextHandler(&log, nil))}, commands.Features(commands.Links{})...)
			if core.Handle(t.Context(), r).Outcome == chat.Failed {
				t.Fatalf("%s%s failed on %s:\n%s", r.Command, r.Button, raw, &log)
			}
		}
	})
}

// oneDocument is a store that finds the same document under any kind and ID, until that is quarantined.
type oneDocument struct {
	play.Store
	raw      []byte
	setAside bool
}

func (s *oneDocument) Document(_ context.Context, kind play.Kind, id string) (play.Row, error) {
	if s.setAside {
		return play.Row{}, play.ErrNotFound
	}
	header := play.Header{ID: id, Revision: 1, Owner: "a", TurnBegan: time.Now()}
	return play.Row{Kind: kind, Header: header, JSONVersion: play.JSONVersion, JSON: s.raw}, nil
}

func (s *oneDocument) RunningIn(ctx context.Context, kind play.Kind, _ string) (play.Row, error) {
	return s.Document(ctx, kind, "x")
}

func (s *oneDocument) Quarantine(context.Context, play.Row, time.Time) error {
	s.setAside = true
	return nil
}

func (*oneDocument) LastEndedIn(context.Context, play.Kind, string, int) (play.Row, error) {
	return play.Row{}, play.ErrNotFound
}

func (*oneDocument) Records(context.Context, string, string) (play.PlayerRecords, error) {
	return play.PlayerRecords{}, nil
}

func (*oneDocument) Commit(context.Context, play.Change) error { return nil }
