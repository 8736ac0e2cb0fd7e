package daily

import "parlor/internal/chat"

type diceGo struct{ tries }

func (diceGo) validate() error { return nil }

func (v visit) rowDialog() *chat.Dialog { return &chat.Dialog{ID: v.id(rowDialogAction)} }

func (v visit) guessRow() error { return v.Unknown() }

func (v visit) diceScreen() screen { return screen{} }
