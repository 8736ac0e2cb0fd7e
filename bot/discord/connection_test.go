package discord

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"

	"parlor/internal/play"
)

const heartbeatEvery = 40 * time.Second

// stage runs a gateway on a fake clock, over pipes whose other end the test plays.
type stage struct {
	t        *testing.T
	dialled  chan net.Conn
	received chan arrival
	client   Client
	stop     func()
}

func onStage(t *testing.T, name string, script func(*stage)) {
	t.Run(name, func(t *testing.T) {
		synctest.Test(t, func(t *testing.T) {
			ctx, stop := context.WithCancel(t.Context())
			s := &stage{t: t, dialled: make(chan net.Conn), received: make(chan arrival, 8), stop: stop}
			s.client.health.inbound.fault = errNotListening
			g := gateway{
				options: Options{Token: "token", Log: slog.New(slog.DiscardHandler), Observer: unobserved{}},
				shard:   play.Shard{Count: 1}, dial: s.dial, health: &s.client.health,
				locate:  func(context.Context) (location, error) { return location{URL: "ws://localhost/first"}, nil },
				receive: func(_ *interaction, came arrival) { s.received <- came },
			}
			ended := make(chan error)
			go func() { ended <- g.run(ctx) }()
			defer func() {
				if stop(); <-ended != nil || s.client.Ready() == nil {
					t.Error("the shutdown was not clean")
				}
			}()
			script(s)
		})
	})
}

func (s *stage) dial(ctx context.Context, _, _ string) (net.Conn, error) {
	ours, theirs := net.Pipe()
	select {
	case s.dialled <- theirs:
		return ours, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *stage) mustBeReachable(want bool) {
	s.t.Helper()
	if synctest.Wait(); (s.client.Ready() == nil) != want {
		s.t.Errorf("reachable should be %v", want)
	}
}

// peer is Discord's end of a connection.
type peer struct {
	t      *testing.T
	socket *websocket.Conn
	heard  chan string // "op data", and at last "close code"
}

type hijackable struct {
	http.ResponseWriter
	conn net.Conn
}

func (h hijackable) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return h.conn, bufio.NewReadWriter(bufio.NewReader(h.conn), bufio.NewWriter(h.conn)), nil
}

// accept requires the bot to dial a path after exactly this pause.
func (s *stage) accept(path string, pause time.Duration) *peer {
	s.t.Helper()
	began, conn := time.Now(), <-s.dialled
	request, err := http.ReadRequest(bufio.NewReader(conn))
	if err != nil || request.URL.Path != path || time.Since(began) != pause {
		s.t.Fatalf("want %s after %v, got %v after %v: %v", path, pause, request.URL, time.Since(began), err)
	}
	p := &peer{t: s.t, heard: make(chan string, 64)}
	if p.socket, err = new(websocket.Upgrader).Upgrade(hijackable{httptest.NewRecorder(), conn}, request, nil); err != nil {
		s.t.Fatal(err)
	}
	go p.listen()
	return p
}

// connect plays a first connection, as far as READY.
func (s *stage) connect() *peer {
	p := s.accept("/first", 0)
	p.greet("2 ")
	p.say(`{"op":0,"s":1,"t":"READY","d":{"session_id":"abc","resume_gateway_url":"ws://localhost/again"}}`)
	return p
}

func (p *peer) listen() {
	p.socket.SetCloseHandler(func(code int, _ string) error {
		p.heard <- fmt.Sprint("close ", code)
		return nil
	})
	for f := (frame[json.RawMessage]{}); p.socket.ReadJSON(&f) == nil; {
		p.heard <- fmt.Sprintf("%d %s", f.Op, f.Data)
	}
	close(p.heard)
}

func (p *peer) say(text string) {
	if err := p.socket.WriteMessage(websocket.TextMessage, []byte(text)); err != nil {
		p.t.Fatal(err)
	}
}

func (p *peer) closeWith(code int) {
	_ = p.socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
}

func (p *peer) expect(prefix string) {
	p.t.Helper()
	if heard := <-p.heard; !strings.HasPrefix(heard, prefix) {
		p.t.Fatalf("want %s, got %s", prefix, heard)
	}
}

func (p *peer) greet(answer string) {
	p.t.Helper()
	p.say(fmt.Sprintf(`{"op":10,"d":{"heartbeat_interval":%d}}`, heartbeatEvery.Milliseconds()))
	p.expect(answer)
}

func TestHeartbeats(t *testing.T) {
	onStage(t, "go on until one is not acknowledged", func(s *stage) {
		p := s.connect()
		p.expect("1 1")
		began := time.Now()
		for range 3 {
			p.say(`{"op":11}`)
			p.expect("1 1")
		}
		if p.expect("close 4000"); time.Since(began) != 4*heartbeatEvery {
			s.t.Errorf("closed after %v", time.Since(began))
		}
		s.accept("/again", 0).greet("6 ")
	})
	onStage(t, "are sent on request, even before Hello", func(s *stage) {
		p := s.accept("/first", 0)
		p.say(`{"op":1,"d":null}`)
		p.expect("1 null")
	})
}

func TestAnAttemptEndsAfterThirtySeconds(t *testing.T) {
	onStage(t, "without a handshake", func(s *stage) {
		<-s.dialled
		s.accept("/first", readyLimit+shortestPause)
	})
	onStage(t, "without Hello", func(s *stage) {
		s.accept("/first", 0)
		s.accept("/first", readyLimit+shortestPause)
	})
	onStage(t, "without READY", func(s *stage) {
		p := s.accept("/first", 0)
		time.Sleep(20 * time.Second)
		p.greet("2 ")
		s.accept("/first", readyLimit+shortestPause)
	})
}

func TestAShutdownEndsTheSession(t *testing.T) {
	onStage(t, "with close code 1000", func(s *stage) {
		p := s.connect()
		s.stop()
		p.expect("close 1000")
	})
}
