package standin

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"
)

// Call is a REST request that the bot made.
type Call struct {
	Route     string // such as "PUT /applications/900/commands"
	Status    int
	At        time.Time
	Body      []byte
	FileBytes int64
	Callback  int // the type of an interaction's first answer
	Message
}

// Message is the part of a call that people would see.
type Message struct {
	Content     string
	Embeds      []struct{ Description string }
	Flags       int
	CustomID    string `json:"custom_id"`
	Attachments []struct{ Filename, Description string }
	Mentions    struct{ Parse, Users []string } `json:"allowed_mentions"`
	Components  []struct {
		Components []struct {
			Label    string
			CustomID string `json:"custom_id"`
		}
	}
}

// Private reports whether only the sender would see the message.
func (m Message) Private() bool { return m.Flags&64 != 0 }

// Button is the ID of the button with this label, or "".
func (m Message) Button(label string) string {
	for _, row := range m.Components {
		for _, button := range row.Components {
			if button.Label == label {
				return button.CustomID
			}
		}
	}
	return ""
}

// Bodies of Discord's own refusals.
const (
	Unauthorized = `{"code":0,"message":"401: Unauthorized"}`
	AutoMod      = `{"code":200000,"message":"Blocked: ROUTE"}`
)

// Fault spoils the next call whose route contains Route.
type Fault struct {
	Route  string
	Status int             // 0 cuts the connection
	Hold   <-chan struct{} // if set, the call waits for it first

	Body       string // if set, the answer, with ROUTE replaced by the call's
	RetryAfter string // if set, the answer is a proxy's page with this header
}

// Fail queues faults, each of which is used once.
func (d *Discord) Fail(faults ...Fault) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.faults = append(d.faults, faults...)
}

// Calls returns the calls so far whose route contains the given text.
func (d *Discord) Calls(route string) []Call {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(d.calls), func(c Call) bool { return !strings.Contains(c.Route, route) })
}

func (d *Discord) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if strings.HasPrefix(r.URL.Path, "/ws") {
		d.serveGateway(w, r)
		return
	}
	call := read(r)
	fault := d.fault(call.Route)
	if fault.Hold != nil {
		<-fault.Hold
	}
	call.Status = fault.Status
	_, interaction, isReply := strings.Cut(call.Route, InteractionToken)
	if !isReply && call.Route != "GET /gateway" && r.Header.Get("Authorization") != "Bot "+Token {
		call.Status, fault.Body = http.StatusUnauthorized, Unauthorized
	}
	interaction, _, _ = strings.Cut(interaction, "/")
	d.record(call, interaction)
	if call.Status == 0 {
		panic(http.ErrAbortHandler)
	}
	if fault.RetryAfter != "" {
		w.Header().Set("Retry-After", fault.RetryAfter)
		http.Error(w, "<html>Slow down</html>", call.Status)
		return
	}
	if fault.Body != "" {
		http.Error(w, strings.ReplaceAll(fault.Body, "ROUTE", call.Route), call.Status)
		return
	}
	if call.Status == http.StatusOK && strings.Contains(call.Route, " /applications/") {
		d.serveApplication(w, r, call.Body)
		return
	}
	w.WriteHeader(call.Status)
	switch {
	case call.Status != http.StatusOK:
		// It quotes the URL, token and all, as a proxy might.
		_, _ = fmt.Fprintf(w, `{"code":0,"message":%q,"retry_after":0.2}`, call.Route)
	case strings.HasPrefix(call.Route, "GET /gateway"):
		_, _ = fmt.Fprintf(w, `{"url":"ws%s/ws","session_start_limit":{"total":1000,"remaining":%d}}`,
			strings.TrimPrefix(d.URL, "http"), 1000-d.StartsUsed)
	default:
		_, _ = fmt.Fprintf(w, `{"id":%q}`, BotID)
	}
}

func read(r *http.Request) Call {
	call := Call{Route: r.Method + " " + strings.TrimPrefix(r.URL.Path, "/api/v9"), At: time.Now()}
	if r.ParseMultipartForm(1<<20) == nil {
		call.Body = []byte(r.FormValue("payload_json"))
		for _, files := range r.MultipartForm.File {
			call.FileBytes += files[0].Size
		}
	} else {
		call.Body, _ = io.ReadAll(r.Body)
	}
	var body struct {
		Message
		Type int
		Data *Message
	}
	if json.Unmarshal(call.Body, &body) == nil { // a list of commands is no message
		call.Callback, call.Message = body.Type, body.Message
		if body.Data != nil {
			call.Message = *body.Data
		}
	}
	return call
}

func (d *Discord) fault(route string) Fault {
	d.mu.Lock()
	defer d.mu.Unlock()
	for i, fault := range d.faults {
		if strings.Contains(route, fault.Route) {
			d.faults = slices.Delete(d.faults, i, i+1)
			return fault
		}
	}
	return Fault{Status: http.StatusOK}
}

func (d *Discord) record(call Call, interaction string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.Silent {
		d.calls = append(d.calls, call)
	}
	answer := d.waiting[interaction]
	if answer != nil && call.Status == http.StatusOK && (call.Content+call.CustomID != "" || len(call.Embeds) > 0) {
		delete(d.waiting, interaction)
		answer <- call
	}
}

// PendingFaults is how many queued faults no call has met yet.
func (d *Discord) PendingFaults() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.faults)
}
