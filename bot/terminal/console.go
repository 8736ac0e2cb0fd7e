package terminal

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// console is a source of lines and a place to print: a terminal with line editing and history, or two pipes.
type console struct {
	screen  *os.File // nil for a pipe
	read    func() (string, error)
	out     io.Writer
	restore func()
}

func (c console) interactive() bool { return c.screen != nil }

// width is how many columns the terminal has now, or 0 if that is not known.
func (c console) width() int {
	if !c.interactive() {
		return 0
	}
	width, _, err := term.GetSize(int(c.screen.Fd()))
	if err != nil {
		return 0
	}
	return width
}

// openConsole takes over a terminal until restore is called. Tab replaces the text before the cursor with its completion.
func openConsole(in io.Reader, out io.Writer, complete func(typed string) string) (console, error) {
	keyboard, _ := in.(*os.File)
	screen, _ := out.(*os.File)
	if keyboard == nil || screen == nil || !term.IsTerminal(int(keyboard.Fd())) || !term.IsTerminal(int(screen.Fd())) {
		return console{read: pipeReader(in), out: out, restore: func() {}}, nil
	}
	before, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return console{}, err
	}
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, "> ")
	editor.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' {
			return "", 0, false
		}
		completed := complete(line[:cursor])
		return completed + line[cursor:], len(completed), true
	}
	read := func() (string, error) {
		if width, height, err := term.GetSize(int(screen.Fd())); err == nil && width > 0 {
			_ = editor.SetSize(width, height) // it only redraws the prompt
		}
		return editor.ReadLine()
	}
	restore := func() { _ = term.Restore(int(keyboard.Fd()), before) }
	return console{screen, read, editor, restore}, nil
}

func pipeReader(in io.Reader) func() (string, error) {
	lines := bufio.NewReader(transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	return func() (string, error) {
		line, err := lines.ReadString('\n')
		if line != "" && errors.Is(err, io.EOF) {
			return line, nil
		}
		return line, err
	}
}

// next waits for a line. A read cannot be interrupted, so when ctx ends it is left behind.
func (c console) next(ctx context.Context) (string, error) {
	type result struct {
		line string
		err  error
	}
	done := make(chan result, 1)
	go func() {
		line, err := c.read()
		done <- result{line, err}
	}()
	select {
	case r := <-done:
		return r.line, r.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
