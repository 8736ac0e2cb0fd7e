package discord

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"parlor/internal/chat"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
)

// apiError is a refusal, by Discord or by a proxy. Only Discord's has a code and a body.
type apiError struct {
	status, code int
	body         string
}

func (e apiError) Error() string {
	return strings.TrimSpace(fmt.Sprintf("HTTP %d %s %s", e.status, http.StatusText(e.status), e.body))
}

var errNotDiscord = errors.New("the answer is not Discord's")

// refusal is the apiError behind an error of call, or the zero one.
func refusal(err error) apiError {
	refused, _ := errors.AsType[apiError](err)
	return refused
}

// Discord's error codes that discordgo lacks. A number below the lowest is some proxy's.
const (
	lowestCode         = 10001
	codeCloudflare     = 40333 // Discord itself never saw the request.
	codeNoSharedHome   = 50278 // a direct message to someone who shares no server with the bot
	codeNeedsTwoFactor = 60003
	codeAutoMod        = 200000
	codeAutoModTitle   = 200001
	codeHarmfulLink    = 240000
)

// ofContent reports whether Discord refused a message for its content, so that a different message might be accepted.
func (e apiError) ofContent() bool {
	switch e.code {
	case codeAutoMod, codeAutoModTitle, codeHarmfulLink, discordgo.ErrCodeExplicitContentCannotBeSentToTheDesiredRecipients,
		discordgo.ErrCodeInvalidFormBody, discordgo.ErrCodeCannotSendEmptyMessage,
		discordgo.ErrCodeRequestEntityTooLarge, discordgo.ErrCodeMissingPermissions:
		return true
	}
	return false
}

// classify says whether and when to try again. It rebuilds errors without the request's token, which they may quote.
func classify(err error, token string) error {
	if err == nil {
		return nil
	}
	if refused, ok := errors.AsType[*discordgo.RESTError](err); ok {
		return classifyRefusal(refused, token)
	}
	if limited, ok := errors.AsType[*discordgo.RateLimitError](err); ok {
		wait := &backoff.RetryAfterError{Duration: limited.RetryAfter}
		if limited.Bucket == globalBucket {
			return fmt.Errorf("HTTP 429: %w: %w", chat.ErrPaused, wait)
		}
		return fmt.Errorf("HTTP 429: %w", wait)
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	} else if strings.Contains(err.Error(), "HTTP 502") { // discordgo has no type for this one
		return apiError{status: http.StatusBadGateway}
	}
	clean := redact(err.Error(), token)
	if clean != err.Error() {
		return errors.New(clean)
	}
	return err
}

func classifyRefusal(refused *discordgo.RESTError, token string) error {
	clean, said := apiError{status: refused.Response.StatusCode}, refused.Message
	if said != nil && said.Code >= lowestCode {
		clean.code, clean.body = said.Code, redact(fmt.Sprintf("%.500s", refused.ResponseBody), token)
	}
	switch {
	case clean.status >= http.StatusInternalServerError:
		return clean
	case clean.status == http.StatusUnauthorized && refused.Request.Header.Get("Authorization") != "" &&
		said != nil && (said.Message == "401: Unauthorized" || clean.code != 0):
		return backoff.Permanent(errToken)
	}
	return backoff.Permanent(clean)
}

var longWord = regexp.MustCompile(`[\w-]{8,}`)

// redact removes every word that shares eight letters in a row with a token, which may be quoted escaped or cut short.
func redact(text, token string) string {
	return longWord.ReplaceAllStringFunc(text, func(word string) string {
		for end := 8; end <= len(word); end++ {
			if strings.Contains(token, word[end-8:end]) {
				return "[token]"
			}
		}
		return word
	})
}
