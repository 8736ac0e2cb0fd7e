// Package discord connects a Core to Discord. It is the only importer of discordgo, and knows no game.
package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"parlor/internal/chat"
	"parlor/internal/locale"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
)

// Core describes the commands and answers them.
type Core interface {
	Commands(locale.Language) []chat.Command
	Handle(context.Context, chat.Request) chat.Reply
}

// Options are a Client's settings.
type Options struct {
	Token    string
	GuildID  string   // register the commands in this server only
	APIURL   *url.URL // an origin that replaces Discord's
	Log      *slog.Logger
	Observer Observer
}

// Observer is told of trouble with Discord.
type Observer interface {
	Reconnecting()
	CallFailed(status int) // 0 if there was no answer
}

// Client is one bot's connection to Discord.
type Client struct {
	options     Options
	core        Core
	http        *http.Client
	bot         *discordgo.Session // for calls with the bot's token
	webhooks    *discordgo.Session // for calls with an interaction's
	pace        *rate.Limiter
	workers     *semaphore.Weighted
	tokenStatus tokenStatus
	app         application
	commandIDs  atomic.Pointer[map[string]string]
	seen        *lru.Cache[string, struct{}] // the IDs of recent interactions

	health health

	mu       sync.RWMutex
	draining bool
	inFlight sync.WaitGroup
}

// Open checks the token, logs the install links and registers the commands. It waits out an outage of Discord.
func Open(ctx context.Context, options Options, core Core) (*Client, error) {
	c, err := newClient(options, core)
	if err != nil {
		return nil, err
	}
	if err := c.persist(ctx, "reach Discord", c.readApplication); err != nil {
		return nil, explainApplication(err)
	}
	c.logInstalls()
	return c, c.register(ctx)
}

func newClient(options Options, core Core) (*Client, error) {
	seen, err := lru.New[string, struct{}](2048)
	if err != nil {
		return nil, err
	}
	c := &Client{options: options, core: core, seen: seen, pace: postPace(options), workers: semaphore.NewWeighted(maxWorkers)}
	c.tokenStatus.revoked = make(chan struct{})
	c.health.inbound.worked, c.health.inbound.fault = time.Now(), errNotListening
	c.http = &http.Client{Transport: newTransport(options)}
	c.bot, c.webhooks = c.session("Bot "+options.Token), c.session("")
	return c, nil
}

// session makes a discordgo session that neither caches, reconnects nor retries by itself.
func (c *Client) session(authorization string) *discordgo.Session {
	s, _ := discordgo.New(authorization) // it cannot fail
	s.Client = c.http
	s.StateEnabled, s.ShouldReconnectOnError, s.ShouldRetryOnRateLimit, s.MaxRestRetries = false, false, false, 0
	return s
}

// enter counts an interaction as in flight. It refuses the interaction if the client is shutting down.
func (c *Client) enter() bool {
	c.mu.RLock()
	defer c.mu.RUnlock()
	if !c.draining {
		c.inFlight.Add(1)
	}
	return !c.draining
}

// drain lets no more interactions enter, and waits for the replies in flight.
func (c *Client) drain() {
	c.mu.Lock()
	c.draining = true
	c.mu.Unlock()
	c.inFlight.Wait()
}

// application has the fields that we need, some of which discordgo's type lacks.
type application struct {
	ID       string         `json:"id"`
	Name     string         `json:"name"`
	Bot      discordgo.User `json:"bot"`
	Key      string         `json:"verify_key"`
	Endpoint string         `json:"interactions_endpoint_url"`
	Servers  *int           `json:"approximate_guild_count"`
	Installs struct {       // each is nil unless the portal allows it
		Guild *struct{} `json:"0"`
		User  *struct{} `json:"1"`
	} `json:"integration_types_config"`
}

var errToken = errors.New("DISCORD_TOKEN was refused by Discord: in the developer portal, open Bot, press Reset Token and copy the new one")

func (c *Client) readApplication(ctx context.Context) (err error) {
	c.app, err = fetch[application](ctx, c, discordgo.EndpointApplication("@me"))
	return err
}

// explainApplication gives the remedy for an error of readApplication.
func explainApplication(err error) error {
	if errors.Is(err, errToken) {
		return errToken
	}
	return fmt.Errorf("cannot reach Discord; check the network, and DISCORD_API_URL if it is set: %w", err)
}
