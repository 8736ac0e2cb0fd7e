package discord

import (
	"errors"
	"net"
	"os"
	"testing"
	"testing/synctest"
	"time"
)

func TestSilenceEndsAConnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ours, discords := net.Pipe()
		const heartbeats, interval = 5, 45 * time.Second
		go func() {
			for range heartbeats {
				time.Sleep(interval)
				_, _ = discords.Write([]byte("ack"))
			}
		}()
		began := time.Now()
		var err error
		for err == nil {
			_, err = watchedConn{ours}.Read(make([]byte, 8))
		}
		if lasted := time.Since(began); !errors.Is(err, os.ErrDeadlineExceeded) || lasted != heartbeats*interval+silenceLimit {
			t.Errorf("%v after %v", err, lasted)
		}
	})
}
