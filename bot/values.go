package bot

import (
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"net"
	"net/url"
	"regexp"
	"strings"
)

// The types of settings that check themselves as they are read.

// token is a bot's token, without the "Bot " that people copy from examples.
type token string

var tokenPattern = regexp.MustCompile(`^(?i:bot\s+)?([!-~]+)$`)

func (t *token) UnmarshalText(text []byte) error {
	m := tokenPattern.FindSubmatch(text)
	if m == nil {
		return errors.New("not a token")
	}
	*t = token(m[1])
	return nil
}

// origin is a scheme and a host, or nil.
type origin struct{ url *url.URL }

func (o *origin) UnmarshalText(text []byte) (err error) {
	o.url, err = url.Parse(strings.TrimSuffix(string(text), "/"))
	if err == nil && (o.url.Scheme != "http" && o.url.Scheme != "https" || o.url.Host == "" || o.url.Path != "") {
		return errors.New("not an origin")
	}
	return err
}

type publicKey []byte

func (k *publicKey) UnmarshalText(text []byte) (err error) {
	if *k, err = hex.DecodeString(string(text)); err == nil && len(*k) != ed25519.PublicKeySize {
		return errors.New("not a public key")
	}
	return err
}

// address is somewhere to listen.
type address string

func (a *address) UnmarshalText(text []byte) error {
	*a = address(text)
	_, _, err := net.SplitHostPort(string(text))
	return err
}
