package daily

import (
	"parlor/games/daily"
	"parlor/internal/chat"
	"parlor/internal/locale"
	"parlor/internal/play"
)

func share(c *play.Call) (chat.Reply, error) {
	v, err := visitOn(c, daily.Day(c.Press.Numbers[0]))
	if err != nil {
		return chat.Reply{}, err
	}
	if v.sheet == nil || !v.finished() {
		return chat.Reply{}, c.Refuse("daily.nothing_to_share")
	}
	if err := c.NeedAudience(); err != nil {
		return chat.Reply{}, err
	}
	var why string
	if private := c.CountLookUp(); private {
		why = c.Reader.Say("daily.shared_privately")
	}
	l := c.Public()
	heading := l.Say("daily.shared", number(v.Day), locale.With{"Name": c.From.Called(), "Mention": c.From.Mention()})
	return chat.Reply{
		Text:    chat.Lines(heading, v.result(l), why),
		Buttons: [][]chat.Button{{{ID: buttonID(playButton, v.Day), Label: l.Say("daily.button_play")}}},
	}, nil
}
