package commands

import (
	"strconv"
	"strings"
)

// Takes are a game's moves. They are stored as one text, "7 11 5", which JSON reads several times faster than a list.
type Takes []int

// MarshalText implements encoding.TextMarshaler.
func (t Takes) MarshalText() ([]byte, error) {
	text := make([]byte, 0, 3*len(t))
	for i, take := range t {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(take), 10)
	}
	return text, nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Takes) UnmarshalText(text []byte) error {
	*t = make(Takes, 0, len(text)/2+1)
	for field := range strings.FieldsSeq(string(text)) {
		take, err := strconv.Atoi(field)
		if err != nil {
			return err
		}
		*t = append(*t, take)
	}
	return nil
}
