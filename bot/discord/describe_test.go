package discord

import (
	"encoding/json"
	"flag"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite testdata/commands.json")

func TestRegisteredCommandsMatchTheGoldenFile(t *testing.T) {
	const golden = "testdata/commands.json"
	raw, err := json.MarshalIndent(registrations(handlerFunc(nil), everywhere), "", "  ")
	if err == nil && *update {
		err = os.WriteFile(golden, append(raw, '\n'), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	want, err := os.ReadFile(golden)
	if diff := cmp.Diff(string(want), string(raw)+"\n"); err != nil || diff != "" {
		t.Errorf("released commands and options must keep working; if this only adds or rewords, run with -update: %v\n%s", err, diff)
	}
}
