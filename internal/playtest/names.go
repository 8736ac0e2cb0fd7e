package playtest

import (
	"regexp"
	"slices"
	"strings"

	"parlor/internal/chat"
)

var mention = regexp.MustCompile(`<@([^>\\]+)>`)

func (p *Parlor) meet(r chat.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.names[r.From.ID] = append(p.names[r.From.ID], r.From.SafeName())
	for _, option := range r.Options {
		p.names[option.Person.ID] = append(p.names[option.Person.ID], option.Person.SafeName())
	}
}

// checkNames holds a message to the rule that a mention which pings nobody comes with a name, and that HAL is never a mention.
func (p *Parlor) checkNames(s Seen) {
	p.t.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	words := mention.ReplaceAllString(s.FullText(), "")
	for _, found := range mention.FindAllStringSubmatch(s.Text, -1) {
		id := found[1]
		pinged := slices.Contains(s.Ping, id) && !s.Edit && !s.Private
		named := slices.ContainsFunc(append(p.names[id], Person(id).SafeName()), func(name string) bool { return strings.Contains(words, name) })
		if id == HAL().ID || !pinged && !named {
			p.t.Errorf("a phone may show %s as a number in:\n%s", found[0], s.Text)
		}
	}
}
