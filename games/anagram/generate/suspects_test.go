package main

import (
	"regexp"
	"slices"
	"testing"
)

func TestSuspectsAreOfferedWordsWithABlockedStem(t *testing.T) {
	for _, c := range []struct{ tag, suspect, blocked, unrelated string }{
		{"en", "grape", "dildoes", "lemon"},
		{"es", "vehículo", "negroide", "limón"},
		{"pt-BR", "computador", "esporrada", "limão"},
	} {
		words, err := suspects(c.tag, folderOf(c.tag, "../data"))
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Contains(words, c.suspect) || slices.Contains(words, c.blocked) || slices.Contains(words, c.unrelated) {
			t.Errorf("%s: want %q, and neither %q nor %q", c.tag, c.suspect, c.blocked, c.unrelated)
		}
	}
}

// If this fails, a list has new words. Block or withhold each one, or add it here if it is innocent.
func TestOnlyInnocentWordsHoldAStrongStem(t *testing.T) {
	const everywhere = `nazi|hitler|porn|dildo|masturb|sodomi|e[jy]acul|`
	for tag, c := range map[string]struct{ stems, innocent string }{
		"en": {
			`fuck|shit|cunt|nigg|negr|fagg|whore|slut|bitch|wank|piss|fellat|orgasm|pa?edophil`,
			`^(swank|s?niggl|snigger|mishit|montenegr|monazite|winegrower|(ashke|phe)nazi|inspissate|yamashita)`,
		},
		"es": {
			`mierd|^jod|^cag|^put|pendej|gilip|cabr[oó]n|maric[oó]n|^negr[aoi]|orgasm|ped[oó]fil|^folla`,
			`^(jamierd|putativ|putr|putumayo|follaje|negr(a$|al|o$|or|iz|illera))`,
		},
		"fr": {
			`merd|encul|couill|^salop|^branl|n[eè]gre|^négr|youpin|bougnoul|^gouin|éjacul|orgasm|pédophil`,
			`^(pornic|salopette)$`,
		},
		"de": {
			`fick|fotze|^arsch|schei(ß|ss)|wichs|hure|nutte|neger|zigeun|schwuchtel|kanake|sturmführ|gruppenführ|nationalsoz|orgasm|pädophil`,
			`sporn$|^mandschurei$`,
		},
		"pt-BR": {
			`merd|^f[ou]d|caralh|porra|^put|b[ou]cet|punhet|piroc|xoxot|^negr[oõã]|crioul|estupr|orgasm|ped[oó]fil`,
			`^(comerdes|nazireu|putativ|putr)`,
		},
	} {
		stems := regexp.MustCompile(everywhere + c.stems)
		words, err := offeredWords(tag, folderOf(tag, "../data"), stems.MatchString)
		if err != nil {
			t.Fatal(err)
		}
		words = slices.DeleteFunc(words, regexp.MustCompile(c.innocent).MatchString)
		if len(words) > 0 {
			t.Errorf("%s offers %q", tag, words)
		}
	}
}
