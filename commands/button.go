package commands

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"strconv"
	"strings"
)

// press is the content of a button ID: "chips:take:k7f2:4:3" is an action, a key and two numbers.
// Old messages stay clickable, so a released action keeps its name and its arguments.
type press struct {
	action  string
	key     string
	numbers []int
}

type buttonRoute struct {
	numbers int // how many its ID carries
	run     func(*Handler, context.Context, Request, press) (Reply, error)
}

func buttonID(action, key string, numbers ...int) string {
	id := append(make([]byte, 0, 64), action+":"+key...)
	for _, n := range numbers {
		id = strconv.AppendInt(append(id, ':'), int64(n), 10)
	}
	return string(id)
}

// parseButtonID gives a malformed ID no action.
func parseButtonID(id string) press {
	parts := strings.Split(id, ":")
	if len(parts) < 3 {
		return press{}
	}
	p := press{action: parts[0] + ":" + parts[1], key: parts[2]}
	for _, part := range parts[3:] {
		n, err := strconv.Atoi(part)
		if err != nil {
			return press{}
		}
		p.numbers = append(p.numbers, n)
	}
	return p
}

// oncePerPerson gives all of one person's presses of a button the same ID, so that a double click is a repeat.
func oncePerPerson(r Request) Request {
	sum := sha256.Sum256([]byte(r.Message.ID + " " + r.Button + " " + r.From.ID))
	r.ID = hex.EncodeToString(sum[:12])
	return r
}
