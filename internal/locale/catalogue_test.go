package locale

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

func messagesOf(l Language) map[string]*i18n.Message {
	messages := map[string]*i18n.Message{}
	for _, message := range l.read() {
		messages[message.ID] = message
	}
	return messages
}

func formsOf(m *i18n.Message) []string {
	return []string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other}
}

var placeholder = regexp.MustCompile(`\{\{\.\w+}}`)

// literals finds each string in the program that looks like the name of a message in one of the catalogue's tables.
func literals(t *testing.T, messages map[string]*i18n.Message) map[string]token.Position {
	tables := map[string]bool{}
	for id := range messages {
		tables[strings.Split(id, ".")[0]] = true
	}
	name := regexp.MustCompile(`^(` + strings.Join(slices.Collect(maps.Keys(tables)), "|") + `)\.[\w.-]+$`)
	found, positions := map[string]token.Position{}, token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, is := node.(*ast.BasicLit); is && literal.Kind == token.STRING {
				if text, _ := strconv.Unquote(literal.Value); name.MatchString(text) && !isFileName(text) {
					found[text] = positions.Position(literal.Pos())
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func isFileName(text string) bool {
	return slices.Contains([]string{".png", ".txt", ".db", ".bin", ".sha256"}, filepath.Ext(text))
}

func TestNoMessageIsMissingOrUnused(t *testing.T) {
	messages := messagesOf(English)
	used := literals(t, messages)
	for id, at := range used {
		if messages[id] == nil {
			t.Errorf("%s: the English catalogue lacks %s", at, id)
		}
	}
	for id := range messages {
		if _, is := used[id]; !is {
			t.Errorf("no code says %s", id)
		}
	}
}

func TestMessagesHoldNoTemplateLogic(t *testing.T) {
	for _, l := range Languages() {
		for id, m := range messagesOf(l) {
			if rest := placeholder.ReplaceAllString(strings.Join(formsOf(m), " "), ""); m.Other == "" || strings.Contains(rest, "{{") || strings.Contains(rest, "}}") {
				t.Errorf("%s: %s is empty, or has braces that are no placeholder", l, id)
			}
		}
	}
}
