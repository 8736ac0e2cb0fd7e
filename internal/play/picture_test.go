package play_test

import (
	"errors"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/chat"
	"parlor/internal/play"
	"parlor/internal/playtest"
)

func painter(draw func() ([]byte, error)) *play.Core {
	return play.New(play.Options{}, play.Feature{Actions: map[string]play.Action{"paint": func(*play.Call) (chat.Reply, error) {
		return chat.Reply{Text: "a table", Picture: &chat.Picture{Name: "table.png", Description: "A picture", Draw: draw}}, nil
	}}})
}

func TestABurstLosesPicturesAndNoReply(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const drawing = 300 * time.Millisecond
		var busy, pictures atomic.Int64
		core := painter(func() ([]byte, error) {
			defer busy.Add(-1)
			if n := busy.Add(1); n > int64(runtime.GOMAXPROCS(0)) {
				t.Errorf("%d pictures at once", n)
			}
			time.Sleep(drawing)
			return []byte("png"), nil
		})
		began := time.Now()
		var requests sync.WaitGroup
		for range 5000 {
			requests.Go(func() {
				if reply := core.Handle(t.Context(), chat.Request{Command: "paint"}); reply.WithoutPicture().Text != "a table\nA picture" {
					t.Errorf("got %+v", reply)
				} else if reply.Picture != nil {
					pictures.Add(1)
				}
			})
		}
		requests.Wait()
		if took := time.Since(began); took > time.Second+drawing || pictures.Load() == 0 {
			t.Errorf("%d pictures in %v", pictures.Load(), took)
		}
		time.Sleep(time.Second)
		if core.Handle(t.Context(), chat.Request{Command: "paint"}).Picture == nil {
			t.Error("no picture after the burst")
		}
	})
}

func TestAPictureThatFailsIsLeftOut(t *testing.T) {
	core := painter(func() ([]byte, error) { return nil, errors.New("out of ink") })
	if reply := core.Handle(t.Context(), chat.Request{Command: "paint"}); reply.Outcome != chat.Answered || reply.Picture != nil {
		t.Errorf("got %+v", reply)
	}
}

func TestADescriptionStandsInForAPictureThatIsLeftOut(t *testing.T) {
	draws := func() ([]byte, error) { return []byte("png"), nil }
	fails := func() ([]byte, error) { return nil, errors.New("no ink") }
	for name, c := range map[string]struct {
		picture chat.Picture
		drawn   bool
	}{
		"it is drawn":      {chat.Picture{Description: "two dice", Draw: draws}, true},
		"drawing fails":    {chat.Picture{Description: "two dice", Draw: fails}, false},
		"it says too much": {chat.Picture{Description: "two dice" + strings.Repeat(".", 1024), Draw: draws}, false},
	} {
		p := playtest.New(t, play.Feature{Actions: map[string]play.Action{"show": func(*play.Call) (chat.Reply, error) {
			return chat.Reply{Text: "Look:", Picture: &c.picture}, nil
		}}})
		got := p.Slash("ann", "show", nil)
		if (got.Picture != nil) != c.drawn || strings.Contains(got.Text, "two dice") == c.drawn {
			t.Errorf("%s: got %+v", name, got.Reply)
		}
	}
}
