package sqlstore

import (
	"slices"
	"testing"
)

func TestNamingFindsOneKindWhetherItRunsOrNot(t *testing.T) {
	eachDatabase(t, func(t *testing.T, url string) {
		store := open(t, url)
		commit(t, store, saving(running(chipsKind, "runs", "c"), ended(running(chipsKind, "over", "d"), noon()),
			running(duelKind, "other kind", "c"), document(chipsKind, "other person", "z")))
		found, err := store.ByPerson(t.Context(), chipsKind, "a")
		if err != nil || !slices.Equal(ids(found), []string{"over", "runs"}) {
			t.Errorf("got %v, %v", ids(found), err)
		}
	})
}
