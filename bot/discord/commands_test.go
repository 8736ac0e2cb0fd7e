package discord

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"parlor/internal/locale"

	"github.com/bwmarrin/discordgo"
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

func TestCommandsAreTranslatedUnderDiscordsLocales(t *testing.T) {
	list := registrations(handlerFunc(nil), everywhere)
	dice := list[slices.IndexFunc(list, func(r outline) bool { return r.Name == "dice" })]
	mode := dice.Options[0]
	for id, got := range map[locale.Message]map[discordgo.Locale]string{
		"dice.command": dice.Descriptions, "dice.option_mode": mode.Descriptions, "dice.choice_draw": mode.Choices[1].Names,
	} {
		want := map[discordgo.Locale]string{}
		for code, language := range map[discordgo.Locale]locale.Language{"es-ES": "es", "es-419": "es", "fr": "fr", "de": "de", "pt-BR": "pt-BR"} {
			if text := language.Say(id); text != locale.English.Say(id) {
				want[code] = text
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", id, got, want)
		}
	}
}

func TestNothingIsRegisteredThatDiscordWouldDrop(t *testing.T) {
	var check func([]outline)
	check = func(list []outline) {
		for _, o := range list {
			if slices.Contains(slices.Collect(maps.Values(o.Names)), o.Name) || slices.Contains(slices.Collect(maps.Values(o.Descriptions)), o.Description) {
				t.Errorf("%s has a localization that equals its default", o.Name)
			}
			check(slices.Concat(o.Options, o.Choices))
		}
	}
	check(registrations(handlerFunc(nil), everywhere))
	if sent := string(newRig(t, nil).Calls("PUT")[0].Body); strings.Contains(sent, ":null") {
		t.Errorf("a null in %s", sent)
	}
}
