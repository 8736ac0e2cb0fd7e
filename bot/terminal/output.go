package terminal

import (
	"context"
	"crypto/rand"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"parlor/internal/chat"
	"parlor/internal/locale"
)

// Deliver is a chat.Poster that prints.
func (p *Playground) Deliver(_ context.Context, notice chat.Notice) (message string, err error) {
	p.turn.Lock()
	defer p.turn.Unlock()
	if notice.Role != nil {
		return p.changeRole(*notice.Role), nil
	}
	notice.Reply.Text = chat.Lines(notice.Reply.Preface, notice.Reply.Text)
	if notice.RemovesButtons { // what is printed stays, and its buttons know that they are old
		return notice.Edits, nil
	}
	if notice.OnlyEdit {
		p.showChange(notice)
		return notice.Edits, nil
	}
	return p.show(notice.Reply, chat.Person{}), nil
}

// changeRole prints who gets a role. A terminal has no roles, so there is nothing else to do.
func (p *Playground) changeRole(change chat.RoleChange) (role string) {
	if change.Action == chat.GiveRole {
		p.print(p.renderer().smallPrint(p.language.Say("terminal.role", locale.With{"Name": chat.Unformatted(change.Person.Name)})) + "\n")
	}
	return "role"
}

// showChange prints only the lines that an edit brings, if its message is still in the scrollback.
func (p *Playground) showChange(edit chat.Notice) {
	var fresh []string
	p.mu.Lock()
	i := slices.IndexFunc(p.shown, func(m shown) bool { return m.id == edit.Edits })
	if i >= 0 {
		before := strings.Split(p.shown[i].Text, "\n")
		fresh = slices.DeleteFunc(strings.Split(edit.Reply.Text, "\n"), func(line string) bool { return line == "" || slices.Contains(before, line) })
		p.shown[i].Reply = edit.Reply
	}
	p.mu.Unlock()
	if len(fresh) > 0 {
		p.print(p.renderer().message(chat.Reply{Text: chat.Lines(fresh...), Colour: edit.Reply.Colour}, chat.Person{}))
	}
}

// show prints a message, remembers its buttons, and returns its ID.
func (p *Playground) show(reply chat.Reply, asker chat.Person) (message string) {
	message = rand.Text()
	renderer := p.renderer()
	text := renderer.message(reply, asker)
	if reply.Picture != nil {
		renderer.width = 0 // a path stays in one piece, so that it can be copied
		text += renderer.smallPrint(p.save(*reply.Picture)) + "\n"
	}
	p.print(text)
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(reply.Buttons) > 0 {
		// Nobody else could press a private answer. A refusal's buttons are a copy of the shared board's.
		reply.Personal = reply.Personal || reply.Private && reply.Outcome == chat.Answered
		p.shown = p.shown.with(shown{reply, message, asker})
	}
	return message
}

// save writes a picture over the last of its name, so that a viewer left open follows the game.
func (p *Playground) save(picture chat.Picture) string {
	path := filepath.Join(p.options.Pictures, "parlor-"+picture.Name)
	if err := os.WriteFile(path, picture.PNG, 0o600); err != nil {
		return p.language.Say("terminal.picture_lost", locale.With{"Cause": err.Error()})
	}
	return p.language.Say("terminal.picture", locale.With{"Path": path})
}

// print ends a paragraph. With nowhere to write, there is nowhere to report that either.
func (p *Playground) print(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, _ = io.WriteString(p.console.out, text+"\n")
}

func (p *Playground) renderer() renderer {
	p.mu.Lock()
	defer p.mu.Unlock()
	return renderer{p.language, p.options.Now(), p.console.width(), p.console.interactive() && !p.options.NoColour}
}
