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
	interactive bool
	read        func() (string, error)
	out         io.Writer
	restore     func()
}

func openConsole(in io.Reader, out io.Writer) (console, error) {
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
	if width, height, err := term.GetSize(int(screen.Fd())); err == nil && width > 0 {
		_ = editor.SetSize(width, height) // it only redraws the prompt
	}
	return console{true, editor.ReadLine, editor, func() { _ = term.Restore(int(keyboard.Fd()), before) }}, nil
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
