package daily

type chipsGo struct{ tries }

func (chipsGo) validate() error { return nil }

func (v visit) take() error { return v.Unknown() }

func (v visit) chipsScreen() screen { return screen{} }
