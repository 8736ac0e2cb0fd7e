package discord

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"parlor/internal/checkup"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
)

const (
	examineLimit    = 5 * time.Second // for each request
	serversPerShard = 2500
)

// Examine checks an application against the settings. It only reads, and never opens the gateway.
// The key is nil if there is none.
func Examine(ctx context.Context, options Options, core Core, key ed25519.PublicKey, shards int) []checkup.Finding {
	c, err := newClient(options, core)
	if err == nil {
		err = promptly(ctx, c.readApplication)
	}
	if err != nil {
		return []checkup.Finding{
			checkup.Failed.On("token", "%v", explainApplication(err)),
			checkup.Skipped.On("application", "its endpoint URL, install contexts, commands and shards can be checked once Discord accepts the token"),
		}
	}
	findings := []checkup.Finding{checkup.OK.On("token", "Discord accepts it for the application %q (%s)", c.app.Name, c.app.ID)}
	if key != nil {
		findings = append(findings, c.app.examineKey(key))
	}
	findings = append(findings, c.app.examineEndpoint(key != nil), c.app.examineInstalls(), c.app.examineServers())
	findings = append(findings, c.examineCommands(ctx)...)
	return append(findings, c.examineGateway(ctx, shards)...)
}

// promptly tries a request twice, so that one brief failure is not reported. It does not wait out a long pause.
func promptly(ctx context.Context, request func(context.Context) error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, examineLimit, errors.New("no answer within "+examineLimit.String()))
	defer cancel()
	_, err := backoff.Retry(ctx, func() (struct{}, error) { return struct{}{}, request(ctx) },
		backoff.WithMaxTries(2), backoff.WithMaxElapsedTime(examineLimit/2))
	return err
}

func (a application) examineKey(key ed25519.PublicKey) checkup.Finding {
	if !strings.EqualFold(a.Key, hex.EncodeToString(key)) {
		return checkup.Failed.On("public key", "DISCORD_PUBLIC_KEY is not this application's, so `parlor http` would refuse every interaction: "+
			"copy it from General Information in the developer portal")
	}
	return checkup.OK.On("public key", "DISCORD_PUBLIC_KEY is this application's")
}

// examineEndpoint takes a public key as the sign that the operator means to run `parlor http`.
func (a application) examineEndpoint(hasKey bool) checkup.Finding {
	const subject = "endpoint URL"
	endpoint, err := url.Parse(a.Endpoint)
	switch {
	case a.Endpoint == "" && hasKey:
		return checkup.Warning.On(subject, "none, so interactions go to the gateway: for `parlor http`, start it and then enter its public "+
			"address as the Interactions Endpoint URL, under General Information in the developer portal")
	case a.Endpoint == "":
		return checkup.OK.On(subject, "none, so interactions go to the gateway: run `parlor`")
	case !hasKey:
		return checkup.Failed.On(subject, "the Interactions Endpoint URL diverts all interactions from the gateway: clear it under "+
			"General Information in the developer portal, or set DISCORD_PUBLIC_KEY and run `parlor http`")
	case err != nil || !strings.HasSuffix(endpoint.Path, "/interactions"):
		return checkup.Warning.On(subject, "it does not end in /interactions, where `parlor http` listens: unless a proxy rewrites it, "+
			"correct it under General Information in the developer portal")
	}
	return checkup.OK.On(subject, "interactions go to %s, and none to the gateway: run `parlor http` there", endpoint.Host)
}

func (a application) examineInstalls() checkup.Finding {
	const subject = "install contexts"
	inGuilds, byUsers := a.Installs.Guild != nil, a.Installs.User != nil
	switch {
	case byUsers && !inGuilds:
		return checkup.Failed.On(subject, "Guild Install is off, so Discord would refuse the commands: tick it under Installation in the developer portal")
	case byUsers:
		return checkup.OK.On(subject, "Guild Install and User Install are on; a person adds the bot to their account at %s", a.userInstallLink())
	}
	return checkup.Warning.On(subject, "User Install is off, so the bot is for servers only: %s; then open %s", userInstallRemedy, a.userInstallLink())
}

func (a application) examineServers() checkup.Finding {
	if a.Servers != nil && *a.Servers == 0 {
		return checkup.Warning.On("invite", "the bot is in no server yet: open %s", a.invite())
	}
	return checkup.OK.On("invite", "%s", a.invite())
}

func (c *Client) examineCommands(ctx context.Context) []checkup.Finding {
	read := func(guild string) (s scope, err error) {
		err = promptly(ctx, func(ctx context.Context) (err error) {
			s, err = c.readScope(ctx, guild)
			return err
		})
		return s, err
	}
	global, err := read("")
	if err != nil {
		return []checkup.Finding{unanswered("commands", err)}
	}
	guild := c.options.GuildID
	if guild == "" {
		return []checkup.Finding{global.examine(registrations(c.core, c.availability()))}
	}
	const subject = "test server"
	home, err := read(guild)
	status := refusal(err).status
	if status/100 == 4 {
		return []checkup.Finding{checkup.Failed.On(subject, "%v", c.explainRegistration(err))}
	}
	if err != nil {
		return []checkup.Finding{unanswered(subject, err)}
	}
	server := checkup.OK.On(subject, "DISCORD_GUILD_ID keeps the commands to the server %s", guild)
	if len(global.commands) > 0 {
		server = checkup.Warning.On(subject, "with DISCORD_GUILD_ID set, the next start removes the global commands and the permissions "+
			"that servers gave them: unset it, or develop with an application of its own")
	}
	return []checkup.Finding{server, home.examine(registrations(c.core, oneServer))}
}

func (s scope) examine(wanted []outline) checkup.Finding {
	const subject = "commands"
	changed, err := s.changes(wanted)
	switch {
	case err != nil:
		return checkup.Failed.On(subject, "%v", err)
	case len(s.commands) == 0:
		return checkup.Warning.On(subject, "none is registered yet: start the bot, which registers them")
	case len(changed) > 0:
		return checkup.Warning.On(subject, "out of date: /%s; start this version of the bot, which registers them", strings.Join(changed, ", /"))
	}
	return checkup.OK.On(subject, "all %d are registered and up to date", len(wanted))
}

func (c *Client) examineGateway(ctx context.Context, shards int) []checkup.Finding {
	if c.app.Endpoint != "" {
		return []checkup.Finding{checkup.OK.On("shards", "`parlor http` needs none, and no session starts")}
	}
	var gateway discordgo.GatewayBotResponse
	if err := promptly(ctx, func(ctx context.Context) (err error) {
		gateway, err = fetch[discordgo.GatewayBotResponse](ctx, c, discordgo.EndpointGatewayBot)
		return err
	}); err != nil {
		return []checkup.Finding{unanswered("shards", err)}
	}
	return []checkup.Finding{c.app.examineShards(shards, gateway.Shards), examineStarts(gateway.SessionStartLimit)}
}

func (a application) examineShards(shards, recommended int) checkup.Finding {
	const subject, remedy = "shards", "raise SHARD_COUNT and run a process for each SHARD_ID, or run `parlor http`"
	switch {
	case a.Servers != nil && *a.Servers > shards*serversPerShard:
		return checkup.Failed.On(subject, "SHARD_COUNT is %d, too few for %d servers: %s", shards, *a.Servers, remedy)
	case recommended > shards:
		return checkup.Warning.On(subject, "SHARD_COUNT is %d, and Discord recommends %d: %s", shards, recommended, remedy)
	}
	return checkup.OK.On(subject, "SHARD_COUNT is %d, which is enough", shards)
}

func examineStarts(limit discordgo.SessionInformation) checkup.Finding {
	const subject, remedy = "session starts", "look for a copy of the bot that keeps restarting"
	switch {
	case limit.Total > 0 && limit.Remaining < identifyReserve:
		return checkup.Failed.On(subject, "only %d of %d remain, so the bot would wait %v for their reset: %s",
			limit.Remaining, limit.Total, (time.Duration(limit.ResetAfter) * time.Millisecond).Round(time.Second), remedy)
	case limit.Remaining < limit.Total/2:
		return checkup.Warning.On(subject, "only %d of today's %d remain: %s", limit.Remaining, limit.Total, remedy)
	}
	return checkup.OK.On(subject, "%d of today's %d remain", limit.Remaining, limit.Total)
}

// unanswered is the finding for a failed request. Only a refusal counts as a failure, because the bot retries after any
// other error.
func unanswered(subject string, err error) checkup.Finding {
	status := refusal(err).status
	if status >= http.StatusBadRequest && status < http.StatusInternalServerError {
		return checkup.Failed.On(subject, "the request was refused; check DISCORD_API_URL if it is set, and any proxy: %v", err)
	}
	return checkup.Warning.On(subject, "Discord did not say; try again later: %v", err)
}
