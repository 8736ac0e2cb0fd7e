package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"parlor/internal/play"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	readyLimit   = 30 * time.Second // for Hello, and then again for READY or RESUMED
	silenceLimit = 15 * time.Second // for any frame after an early heartbeat
	writeLimit   = 10 * time.Second
	closeLimit   = 500 * time.Millisecond
	readBuffer   = 32 << 10
	maxFrame     = 16 << 20
	// closeToResume is a close code that keeps the session. The codes 1000 and 1001 would end it.
	closeToResume = 4000
)

var (
	errReconnect      = errors.New("the gateway sent op 7")
	errSessionPaused  = errors.New("the gateway sent op 9, and allows a resume")
	errSessionEnded   = errors.New("the gateway sent op 9")
	errNoHeartbeatACK = errors.New("a heartbeat was not acknowledged")
	errNotReady       = errors.New("no Hello, READY or RESUMED in 30 s")
)

// connection is one websocket to the gateway. One goroutine reads it and owns the session; another sends heartbeats.
type connection struct {
	*gateway
	socket   *websocket.Conn
	end      context.CancelCauseFunc // Only the first cause is kept.
	tooSlow  *time.Timer
	routines sync.WaitGroup

	greeted, replaying, ready bool

	writing        sync.Mutex
	sequence       atomic.Int64 // the session's, for heartbeats
	unacknowledged atomic.Bool
}

// run returns why the connection ended.
func (c *connection) run(program context.Context) (err error) {
	ctx, end := context.WithCancelCause(program)
	defer end(nil)
	c.end, c.tooSlow = end, time.AfterFunc(readyLimit, func() { end(errNotReady) })
	defer c.tooSlow.Stop()
	if c.socket, err = c.open(ctx); err != nil {
		end(err)
		return context.Cause(ctx)
	}
	c.sequence.Store(c.session.sequence)
	c.routines.Go(func() {
		<-ctx.Done()
		c.hangUp(program.Err() != nil)
	})
	end(c.read(ctx))
	c.routines.Wait()
	return context.Cause(ctx)
}

func (c *connection) open(ctx context.Context) (*websocket.Conn, error) {
	address, err := url.Parse(c.session.url)
	if err != nil || address.Host == "" {
		return nil, fmt.Errorf("%q is not the address of a gateway", c.session.url)
	}
	address.RawQuery = "v=" + discordgo.APIVersion + "&encoding=json"
	// The library stops watching ctx once it has dialled, and a shutdown must not wait for a stalled handshake.
	unwatch := func() bool { return false }
	defer func() { unwatch() }()
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, ReadBufferSize: readBuffer}
	dialer.NetDialContext = func(_ context.Context, network, host string) (conn net.Conn, err error) {
		if conn, err = c.dial(ctx, network, host); err == nil {
			unwatch = context.AfterFunc(ctx, func() { _ = conn.Close() })
		}
		return conn, err
	}
	socket, _, err := dialer.DialContext(ctx, address.String(), nil) //nolint:bodyclose // the library owns it
	return socket, err
}

// hangUp closes the connection. At a shutdown it also ends the session, so that the bot shows as offline at once.
func (c *connection) hangUp(forGood bool) {
	code := closeToResume
	if forGood {
		code = websocket.CloseNormalClosure
	}
	_ = c.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(closeLimit)) // the link may be dead
	_ = c.socket.Close()
}

func (c *connection) read(ctx context.Context) error {
	c.socket.SetReadLimit(maxFrame)
	c.socket.SetCloseHandler(func(int, string) error { return nil }) // hangUp answers
	var raw bytes.Buffer
	for {
		_, message, err := c.socket.NextReader()
		raw.Reset()
		if err == nil {
			_, err = raw.ReadFrom(message)
		}
		if err == nil {
			err = c.handleFrame(ctx, raw.Bytes())
		}
		if err != nil {
			return err
		}
		if c.ready {
			c.health.inbound.pass()
		}
	}
}

// handleFrame acts on one frame from Discord. An error ends the connection.
func (c *connection) handleFrame(ctx context.Context, raw []byte) error {
	var f frame[json.RawMessage]
	if decode(raw, &f) != nil {
		c.options.Log.Warn("a frame from the gateway is not JSON")
		return nil //nolint:nilerr // a resume would only bring it back
	}
	switch f.Op {
	case opDispatch:
		return c.dispatch(f)
	case opHello:
		return c.greet(ctx, f.Data)
	case opHeartbeat:
		c.heartbeat()
	case opHeartbeatACK:
		c.unacknowledged.Store(false)
	case opReconnect:
		return errReconnect
	case opInvalidSession:
		if string(f.Data) == "true" {
			return errSessionPaused
		}
		return errSessionEnded
	}
	return nil
}

func (c *connection) greet(ctx context.Context, data []byte) error {
	var h hello
	err := decode(data, &h)
	interval := time.Duration(h.HeartbeatInterval * float64(time.Millisecond))
	if err != nil || interval <= 0 || c.greeted {
		return errors.New("the gateway's Hello was repeated, or had no heartbeat interval")
	}
	c.greeted, c.replaying = true, c.session.resumable()
	c.tooSlow.Reset(readyLimit)
	if c.replaying {
		c.send(resumeFrame(c.options.Token, c.session))
	} else {
		c.pacing.identified(time.Now())
		c.send(identifyFrame(c.options.Token, c.shard))
	}
	c.routines.Go(func() { c.sendHeartbeats(ctx, interval) })
	return nil
}

func (c *connection) dispatch(f frame[json.RawMessage]) error {
	c.session.sequence = max(c.session.sequence, f.Sequence)
	c.sequence.Store(c.session.sequence)
	switch f.Event {
	case "INTERACTION_CREATE":
		i := new(interaction)
		err := decode(f.Data, i)
		if err == nil && i.ID != "" {
			c.receive(i, arrival{at: time.Now(), replayed: c.replaying})
		} else {
			c.options.Log.Warn("an interaction could not be read", "sequence", f.Sequence) // the error could quote its token
		}
	case "READY":
		var r ready
		if err := decode(f.Data, &r); err != nil {
			return fmt.Errorf("READY could not be read: %w", err)
		}
		c.session.begin(r)
		fallthrough
	case "RESUMED":
		c.options.Log.Info("connected to the gateway; type /play in Discord to begin", "shard", c.shard.Index, "of", c.shard.Count, "resumed", c.replaying)
		c.tooSlow.Stop()
		if c.gap != nil {
			c.gap.Stop()
		}
		c.ready, c.replaying = true, false
		c.health.checkInbound.Store(new(c.checkSilence))
	}
	return nil
}

// sendHeartbeats sends a heartbeat at each interval. It starts at a random moment, as Discord asks,
// so that bots that connect together do not all send at once.
func (c *connection) sendHeartbeats(ctx context.Context, interval time.Duration) {
	for pause := rand.N(interval); ; pause = interval {
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
		if c.unacknowledged.Swap(true) {
			c.end(errNoHeartbeatACK)
			return
		}
		c.heartbeat()
	}
}

// checkSilence sends an early heartbeat if the connection is quiet while clocks run. If no frame follows soon, the clocks
// stop. The connection stays open for longer than that, because Discord may be slow to acknowledge.
func (c *connection) checkSilence(urgency play.Urgency) {
	heard, fault := c.health.inbound.get()
	if urgency == play.NoClocks || fault != nil || time.Since(heard) < resultLasts {
		return
	}
	asked := time.Now()
	go c.heartbeat() // A dead link can hold up a write.
	for time.Since(asked) < silenceLimit {
		time.Sleep(20 * time.Millisecond)
		latest, _ := c.health.inbound.get()
		if latest.After(heard) {
			return
		}
		if time.Since(asked) >= resultLasts {
			c.health.inbound.fail(heard, errNoHeartbeatACK)
		}
	}
	c.end(errNoHeartbeatACK)
}

func (c *connection) heartbeat() { c.send(heartbeatFrame(c.sequence.Load())) }

// send writes a frame and ignores a failure. The reader will then find either a close code that explains the failure, or
// that the answer is missing.
func (c *connection) send(frame any) {
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.socket.SetWriteDeadline(time.Now().Add(writeLimit))
	_ = c.socket.WriteJSON(frame)
}

type opcode int

const (
	opDispatch       opcode = 0
	opHeartbeat      opcode = 1
	opIdentify       opcode = 2
	opResume         opcode = 6
	opReconnect      opcode = 7
	opInvalidSession opcode = 9
	opHello          opcode = 10
	opHeartbeatACK   opcode = 11
)

// frame is a message on the gateway, in either direction.
type frame[Data any] struct {
	Op       opcode `json:"op"`
	Data     Data   `json:"d"`
	Sequence int64  `json:"s,omitempty"`
	Event    string `json:"t,omitempty"`
}

type hello struct {
	HeartbeatInterval float64 `json:"heartbeat_interval"` // milliseconds
}

type ready struct {
	SessionID string `json:"session_id"`
	ResumeURL string `json:"resume_gateway_url"`
}

// session outlives a connection. Until READY it has only the address at which to identify.
type session struct {
	url      string
	id       string
	sequence int64 // of the last event
}

func (s *session) resumable() bool { return s.id != "" }

func (s *session) begin(r ready) { s.id, s.url = r.SessionID, cmp.Or(r.ResumeURL, s.url) }

type identify struct {
	Token      string            `json:"token"`
	Intents    int               `json:"intents"` // interactions need none
	Shard      [2]int            `json:"shard"`
	Properties map[string]string `json:"properties"`
}

func identifyFrame(token string, shard play.Shard) frame[identify] {
	properties := map[string]string{"os": runtime.GOOS, "browser": "parlor", "device": "parlor"}
	return frame[identify]{Op: opIdentify, Data: identify{Token: token, Shard: [2]int{shard.Index, max(shard.Count, 1)}, Properties: properties}}
}

type resume struct {
	Token     string `json:"token"`
	SessionID string `json:"session_id"`
	Sequence  int64  `json:"seq"`
}

func resumeFrame(token string, s session) frame[resume] {
	return frame[resume]{Op: opResume, Data: resume{token, s.id, s.sequence}}
}

// heartbeatFrame carries null before the first event.
func heartbeatFrame(sequence int64) frame[*int64] {
	if sequence == 0 {
		return frame[*int64]{Op: opHeartbeat}
	}
	return frame[*int64]{Op: opHeartbeat, Data: &sequence}
}
