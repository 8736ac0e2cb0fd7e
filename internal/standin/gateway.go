package standin

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/gorilla/websocket"
)

// Identify is a bot's request for a gateway session.
type Identify struct {
	At      time.Time
	Intents int
	Shard   []int
}

// Identifies returns every identify so far.
func (d *Discord) Identifies() []Identify {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.identifies)
}

// Connected reports whether a bot has a gateway session.
func (d *Discord) Connected() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.socket != nil
}

// Refuse answers every identify as Drop would.
func (d *Discord) Refuse(code int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.refusal = code
}

// Drop ends the session with a close code, or with op 7 or 9.
func (d *Discord) Drop(code int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.socket != nil {
		drop(d.socket, code)
		d.socket = nil
	}
}

func drop(socket *websocket.Conn, code int) {
	if code < websocket.CloseNormalClosure {
		_ = write(socket, `{"op":%d,"d":false}`, code)
		return
	}
	_ = socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
	_ = socket.Close()
}

func write(socket *websocket.Conn, format string, args ...any) error {
	return socket.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...))
}

func (d *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	for err = write(socket, `{"op":10,"d":{"heartbeat_interval":41250}}`); err == nil; {
		var frame struct {
			Op int
			D  json.RawMessage
		}
		if err = socket.ReadJSON(&frame); err == nil {
			err = d.answer(socket, frame.Op, frame.D)
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if _ = socket.Close(); d.socket == socket {
		d.socket = nil
	}
}

// answer replies to a heartbeat or an identify.
func (d *Discord) answer(socket *websocket.Conn, op int, data []byte) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if op == 1 {
		return write(socket, `{"op":11}`)
	}
	identify := Identify{At: time.Now()}
	if err := json.Unmarshal(data, &identify); err != nil {
		return err
	}
	d.identifies = append(d.identifies, identify)
	if d.refusal != 0 {
		drop(socket, d.refusal)
		return nil
	}
	d.socket = socket
	return write(socket, `{"op":0,"s":1,"t":"READY","d":{"session_id":"s","user":{"id":%q}}}`, BotID)
}

// Dispatch delivers an interaction over the gateway.
func (d *Discord) Dispatch(payload []byte) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.socket == nil {
		return errors.New("no bot is connected")
	}
	return write(d.socket, `{"op":0,"s":2,"t":"INTERACTION_CREATE","d":%s}`, payload)
}
