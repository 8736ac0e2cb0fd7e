package standin

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// gateway is the state of the one session that a stand-in keeps.
type gateway struct {
	socket     *websocket.Conn // after READY or RESUMED
	session    string          // empty when there is none to resume
	sequence   int
	missed     [][]byte // events since the socket dropped
	identifies []Identify
	resumes    int
	refusal    int
}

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

// Resumes counts the resumes that succeeded.
func (d *Discord) Resumes() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.resumes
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

// Drop ends the connection with a close code, or with op 7 or 9. The session outlasts op 7 and close code 4000.
func (d *Discord) Drop(code int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if code != 7 && code != 4000 {
		d.session = ""
	}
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
	_ = socket.Close()
	if d.socket == socket {
		d.socket = nil
	}
}

// answer replies to a heartbeat, a resume or an identify.
func (d *Discord) answer(socket *websocket.Conn, op int, data []byte) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch op {
	case 1:
		return write(socket, `{"op":11}`)
	case 6:
		return d.resume(socket, data)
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
	d.socket, d.session, d.sequence, d.missed = socket, d.ID(identify.At), 0, nil
	return d.emit("READY", fmt.Appendf(nil, `{"session_id":%q,"resume_gateway_url":"ws%s/ws/resume","user":{"id":%q}}`,
		d.session, strings.TrimPrefix(d.URL, "http"), BotID))
}

func (d *Discord) resume(socket *websocket.Conn, data []byte) error {
	var asked struct {
		Session string `json:"session_id"`
		Token   string
	}
	if err := json.Unmarshal(data, &asked); err != nil || asked.Session != d.session || asked.Token != Token {
		return write(socket, `{"op":9,"d":false}`)
	}
	for _, event := range d.missed {
		if err := write(socket, "%s", event); err != nil {
			return err
		}
	}
	d.socket, d.missed = socket, nil
	d.resumes++
	return d.emit("RESUMED", []byte("{}"))
}

// emit sends an event, or keeps it for a resume.
func (d *Discord) emit(name string, data []byte) error {
	d.sequence++
	event := fmt.Appendf(nil, `{"op":0,"s":%d,"t":%q,"d":%s}`, d.sequence, name, data)
	if d.socket == nil {
		d.missed = append(d.missed, event)
		return nil
	}
	return d.socket.WriteMessage(websocket.TextMessage, event)
}

// Dispatch delivers an interaction over the gateway, at once or after a resume.
func (d *Discord) Dispatch(payload []byte) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.session == "" {
		return errors.New("no bot is connected")
	}
	return d.emit("INTERACTION_CREATE", payload)
}

// DispatchInGap drops the connection with op 7 or a close code, keeps the session, and has an interaction arrive before the bot can be back.
func (d *Discord) DispatchInGap(code int, payload []byte) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.socket == nil {
		return errors.New("no bot is connected")
	}
	drop(d.socket, code)
	d.socket = nil
	return d.emit("INTERACTION_CREATE", payload)
}
