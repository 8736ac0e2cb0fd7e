package terminal

import "testing"

func TestTabCompletes(t *testing.T) {
	labels := []string{"Play again", "Play HAL", "Règles", "Règles"}
	for typed, want := range map[string]string{
		"/chi":                         "/chips ",
		"bob: /CHIPS  ta":              "bob: /CHIPS  take ",
		"/chips s":                     "/chips st",
		"/chips start @a @b ru":        "/chips start @a @b rule:",
		"/chips start @a @b rule:m":    "/chips start @a @b rule:most ",
		"/chips open clock:30 c":       "/chips open clock:30 chips:",
		"/chips start @a @b rule:nope": "/chips start @a @b rule:nope",
		"/nope st":                     "/nope st",
		"pl":                           "Play ",
		"play a":                       "Play again",
		"ann: reg":                     "ann: Règles",
		"xyz":                          "xyz",
		"":                             "",
	} {
		if got, _ := english().complete(typed, labels); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}
