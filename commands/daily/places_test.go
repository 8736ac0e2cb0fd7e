package daily_test

import (
	"testing"

	"parlor/internal/chat"
)

func TestAGroupChatHasItsOwnFinishersAndLadder(t *testing.T) {
	p := newParlor(t)
	p.finish("cat")
	p.Place, p.CanPost = chat.Place{Channel: "70", Group: true}, false
	p.finish("ann").Says("1 player in this chat")
	p.Press("bob", p.finish("bob").Says("2 players in this chat"), "Share").Says("9/9")
	p.ladder("daily").Says("ANN", "BOB").Lacks("CAT", "server")
}

func TestAShareThatNobodyWouldSeeIsRefused(t *testing.T) {
	p := newParlor(t)
	p.Adjust = func(r *chat.Request) { r.PrivateOnly = true }
	p.Press("ann", p.finish("ann"), "Share").Refused("Use External Apps")
}
