package discord

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"slices"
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
	var list []registration
	for _, command := range handlerFunc(nil).Commands(locale.English) {
		list = append(list, registration{ApplicationCommand: discordgo.ApplicationCommand{Name: command.Name, Options: describeOptions(command)}})
	}
	translate(list, handlerFunc(nil))
	dice := list[slices.IndexFunc(list, func(r registration) bool { return r.Name == "dice" })]
	mode := dice.Options[0]
	for id, got := range map[locale.Message]map[discordgo.Locale]string{
		"dice.command": *dice.DescriptionLocalizations, "dice.option_mode": mode.DescriptionLocalizations, "dice.choice_draw": mode.Choices[1].NameLocalizations,
	} {
		want := map[discordgo.Locale]string{}
		for code, language := range map[discordgo.Locale]locale.Language{"es-ES": "es", "es-419": "es", "fr": "fr", "de": "de", "pt-BR": "pt-BR"} {
			want[code] = language.Say(id)
		}
		if !maps.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", id, got, want)
		}
	}
}
