package discord

import (
	"fmt"
	"log/slog"
	"slices"
	"testing"
	"time"

	"parlor/internal/play"
)

const resumed = `{"op":0,"s":9,"t":"RESUMED","d":{}}`

func TestADropIsResumedAtOnce(t *testing.T) {
	for name, drop := range map[string]func(*peer){
		"op 7":            func(p *peer) { p.say(`{"op":7,"d":null}`); p.expect("close 4000") },
		"op 9 with true":  func(p *peer) { p.say(`{"op":9,"d":true}`); p.expect("close 4000") },
		"an unknown code": func(p *peer) { p.closeWith(4999) },
		"going away":      func(p *peer) { p.closeWith(1001) },
		"a cut":           func(p *peer) { _ = p.socket.Close() },
	} {
		onStage(t, name, func(s *stage) {
			p := s.connect()
			p.say(`not JSON`)
			p.say(`{"op":0,"s":2,"t":"SOMETHING_NEW","d":[1]}`)
			drop(p)
			p = s.accept("/again", 0)
			s.mustBeReachable(true)
			p.greet(`6 {"token":"token","session_id":"abc","seq":2}`)
			p.say(`{"op":0,"s":3,"t":"INTERACTION_CREATE","d":{"id":"1"}}`)
			p.say(resumed)
			p.say(`{"op":0,"s":10,"t":"INTERACTION_CREATE","d":{"id":"2"}}`)
			if inGap, live := <-s.received, <-s.received; !inGap.replayed || live.replayed {
				s.t.Errorf("came as %+v and %+v", inGap, live)
			}
			time.Sleep(2 * resumeGrace)
			s.mustBeReachable(true)
		})
	}
}

func TestAnEndedSessionIsNotResumed(t *testing.T) {
	for _, code := range []int{9, 1000, 4003, 4007, 4009} {
		onStage(t, fmt.Sprint(code), func(s *stage) {
			if p := s.connect(); code == 9 {
				p.say(`{"op":9,"d":false}`)
			} else {
				p.closeWith(code)
			}
			s.mustBeReachable(false)
			s.accept("/first", identifyGap).greet("2 ")
		})
	}
}

func TestResumesThatFail(t *testing.T) {
	onStage(t, "are downtime after a moment", func(s *stage) {
		s.connect().closeWith(4000)
		p := s.accept("/again", 0)
		time.Sleep(resumeGrace)
		s.mustBeReachable(false)
		p.greet("6 ")
		p.say(resumed)
		s.mustBeReachable(true)
	})
	onStage(t, "back off, and then give way to an identify", func(s *stage) {
		s.connect().closeWith(4000)
		for _, pause := range []time.Duration{0, 250, 1000, 2250} {
			s.accept("/again", pause*time.Millisecond).say(`{"op":7}`)
		}
		s.accept("/first", identifyGap-3500*time.Millisecond).greet("2 ")
	})
	onStage(t, "heed op 9 before Hello", func(s *stage) {
		s.connect().closeWith(4000)
		s.accept("/again", 0).say(`{"op":9,"d":false}`)
		s.accept("/first", identifyGap).greet("2 ")
	})
}

func TestThePauseBeforeAnIdentifyDoublesUntilASessionLasts(t *testing.T) {
	p, now := newPacing(play.Shard{Count: 1}), time.Now()
	var pauses []float64
	for _, minutes := range []time.Duration{1, 1, 1, 9, 1, 1, 1, 1, 1, 10} {
		p.identified(now)
		now = now.Add(minutes * time.Minute)
		p.dropped(now)
		pause := p.beforeIdentify(now)
		pauses, now = append(pauses, pause.Seconds()), now.Add(pause)
	}
	if want := []float64{1, 2, 4, 8, 16, 32, 64, 120, 120, 1}; !slices.Equal(pauses, want) {
		t.Errorf("paused %v, want %v", pauses, want)
	}
}

func TestAnOutageIsRetriedOften(t *testing.T) {
	p := newPacing(play.Shard{Count: 1})
	for _, want := range []float64{1, 2, 4, 8, 8} {
		if pause := p.beforeIdentify(time.Now()); pause.Seconds() != want {
			t.Errorf("paused %v, want %v s", pause, want)
		}
	}
}

func TestShardsIdentifyApart(t *testing.T) {
	pauses := map[time.Duration]bool{}
	for index := range 8 {
		shard := play.Shard{Index: index, Count: 8}
		g := gateway{options: Options{Log: slog.New(slog.DiscardHandler)}, shard: shard, health: new(health), pacing: newPacing(shard)}
		pauses[g.recoverFrom(errSessionEnded, true)] = true
	}
	if len(pauses) < 7 {
		t.Errorf("eight shards paused %v", pauses)
	}
}
