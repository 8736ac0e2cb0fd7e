package chips_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

const (
	ann = `{"id":"ann","name":"ANN"}`
	bob = `{"id":"bob","name":"BOB"}`
	hal = `{"id":"900","name":"HAL","bot":true}`

	// sound is a game in which ann is to move.
	sound = `{"place":{"guild":"1","channel":"10"},"setup":{"rule":"even","players":2,"pile":23},"clock":600,"level":"normal",` +
		`"seats":[` + ann + `,` + bob + `],"starter":"ann","takes":"7 11","board":"b"}`
)

// soundBut is the sound document with some of its fields replaced.
func soundBut(t testing.TB, fields string) string {
	t.Helper()
	var all map[string]json.RawMessage
	for _, object := range []string{sound, "{" + fields + "}"} {
		if err := json.Unmarshal([]byte(object), &all); err != nil {
			t.Fatal(err)
		}
	}
	document, err := json.Marshal(all)
	if err != nil {
		t.Fatal(err)
	}
	return string(document)
}

func TestCorruptDocumentIsSetAsideAndFreesItsChannel(t *testing.T) {
	const three, at = `"setup":{"rule":"even","players":3,"pile":25}`, `"at":"2030-01-01T12:00:00Z"`
	for _, corrupt := range []struct{ fields, fault string }{
		{`"setup":{}`, "no such rule"},
		{`"setup":{"rule":"even","players":4,"pile":23}`, "no such rule"},
		{`"setup":{"rule":"even","players":2,"pile":0}`, "legal piles"},
		{`"takes":"12"`, "a take must be"},
		{`"takes":"7 -1"`, "a take must be"},
		{`"takes":"7 x"`, "a take must be"},
		{`"takes":"7 11 "`, "a take must be"},
		{`"takes":"7 18446744073709551617"`, "a take must be"},
		{`"takes":"7 11 5 1"`, "the game is over"},
		{`"takes":[7]`, "cannot unmarshal"},
		{`"seats":[]`, "seats"},
		{`"seats":[` + ann + `]`, "seats"},
		{`"seats":[` + ann + `,` + ann + `]`, "seats"},
		{`"seats":[` + ann + `,` + bob + `,` + hal + `]`, "seats"},
		{`"seats":[` + hal + `],"takes":""`, "seats"},
		{three, "seats"},
		{three + `,"seats":[` + ann + `,` + hal + `],"takes":""`, "seats"},
		{three + `,"seats":[` + hal + `,` + ann + `,` + bob + `]`, "seats"},
		{`"seats":[` + hal + `,` + ann + `]`, "waits for HAL"},
		{`"clock":0`, "clock"},
		{`"takes":"7 11 5"`, "does not fit the moves"},
		{`"end":{"reason":"played-out","seat":0,` + at + `}`, "does not fit the moves"},
		{`"end":{"reason":"resigned","seat":2,` + at + `}`, "its seat or its time"},
		{`"end":{"reason":"resigned","seat":-1,` + at + `}`, "its seat or its time"},
		{`"end":{"reason":"resigned","seat":0}`, "its seat or its time"},
		{`"end":{"reason":"resigned","seat":0,"ratings":[{},{},{}],` + at + `}`, "ratings"},
		{`"strikes":-1`, "referee"},
		{`"strikes":5`, "referee"},
		{`"strikes":6`, "referee"},
	} {
		t.Run(corrupt.fields, func(t *testing.T) {
			p := newParlor(t)
			p.plant(soundBut(t, corrupt.fields))
			p.take("ann", 1).Refused("No game is running")
			if log := p.Log.String(); !strings.Contains(log, corrupt.fault) {
				t.Errorf("want %q in the log:\n%s", corrupt.fault, log)
			}
			p.start(23, nil).Says("23 chips left")
		})
	}
}

// BenchmarkTake times a move with its commit, early and late in the longest game. A process remembers the game
// if it made the last move, and otherwise has to read it.
func BenchmarkTake(b *testing.B) {
	const movesPerGame = 100
	for _, turn := range []int{2, 999_000} {
		for _, game := range []string{"remembered", "read"} {
			b.Run(fmt.Sprintf("turn=%d/%s", turn, game), func(b *testing.B) {
				p, moves := newParlor(b), 0
				for b.Loop() {
					if moves%movesPerGame == 0 {
						b.StopTimer()
						p.Slash("ann", "chips resign", nil)
						p.plant(soundBut(b, `"setup":{"rule":"even","players":2,"pile":999999},"takes":"1`+strings.Repeat(" 1", turn-1)+`"`))
						p.play(1, 1)
						b.StartTimer()
					}
					if game == "read" {
						p.Restart()
					}
					p.take([]string{"ann", "bob"}[moves%2], 1).Says("to move")
					moves++
				}
			})
		}
	}
}
