package commands_test

import (
	"strings"
	"testing"

	"parlor/commands"
)

func TestPagesTurnForWhoeverAskedAlsoAfterARestart(t *testing.T) {
	p := newParlor(t)
	first := p.slash("ann", "anagram", options{"text": "astronomers"}).says("no more stars", "Page 1 of 10")
	p.Handler = commands.New(commands.Options{Store: p.store})
	p.press("bob", first, "Next").refused("whoever asked")
	second := p.press("ann", first, "Next").says("Page 2 of 10").lacks("no more stars")
	if back := p.press("ann", second, "Back"); back.Text != first.Text || !back.Edit {
		t.Errorf("going back gave:\n%s", back.Text)
	}
}

func TestTwoWordsAreCheckedUnlessASearchIsAskedFor(t *testing.T) {
	p := newParlor(t)
	checked := p.slash("ann", "anagram", options{"text": " Dirty  room "}).says("are not anagrams")
	p.press("bob", checked, "Search").says("\ndormitory\n")
	p.slash("ann", "anagram", options{"text": "dirty room", "max_words": 1}).says("\ndormitory")
	p.slash("ann", "anagram", options{"text": "a", "other": "b", "max_words": 1}).refused("`other`")
}

func TestOffensiveRepliesArePrivate(t *testing.T) {
	p := newParlor(t)
	for _, given := range []options{{"text": "this SHIT"}, {"text": "this", "other": "shit"}, {"text": "shit"}, {"text": "this", "include": "shit"}} {
		if reply := p.slash("ann", "anagram", given); !reply.Private || reply.Outcome != commands.Answered {
			t.Errorf("%v: got %+v", given, reply.Reply)
		}
	}
	if reply := p.slash("ann", "anagram", options{"text": "this"}).lacks("shit"); reply.Private {
		t.Error("a harmless search was private")
	}
}

func TestBusyWorkersSaySo(t *testing.T) {
	p := newParlor(t)
	const crowd = 6 // more than there are ever workers
	replies := make(chan seen)
	for range crowd {
		go func() {
			replies <- p.slash("ann", "anagram", options{"text": "aeinrst aeinrst aeinrst locd locd pmuge bhyfk w", "max_words": 6})
		}()
	}
	var all strings.Builder
	for range crowd {
		reply := <-replies
		all.WriteString(reply.Text)
		if reply.Private != reply.has("busy") {
			t.Errorf("got %+v", reply.Reply)
		}
	}
	if !strings.Contains(all.String(), "busy") || !strings.Contains(all.String(), "cut short") {
		t.Errorf("want some searches refused and some cut short:\n%s", &all)
	}
}
