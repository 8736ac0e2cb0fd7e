package discord

import (
	"context"
	"fmt"

	"github.com/bwmarrin/discordgo"
)

// RunGateway answers interactions from the gateway until ctx ends, and then finishes the replies in flight.
func (c *Client) RunGateway(ctx context.Context) error {
	defer c.drain()
	if c.app.Endpoint != "" {
		c.options.Log.Warn("Discord sends this bot's interactions to its interactions endpoint URL, so none will arrive here: " +
			"clear that field under General Information in the developer portal, or run `parlor http`")
	}
	discordgo.Logger = func(int, int, string, ...any) {} // its lines can hold tokens
	s := c.session("Bot " + c.options.Token)
	s.Identify.Intents, s.ShouldReconnectOnError = 0, true
	s.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if i, is := event.Struct.(*discordgo.InteractionCreate); is && i.Interaction != nil && c.admit() {
			defer c.inFlight.Done()
			c.respond(incoming{i.Interaction, event.RawData})
		}
	})
	s.AddHandler(func(*discordgo.Session, *discordgo.Connect) { c.reachable.Store(true) })
	s.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { c.reachable.Store(false) })
	if err := s.Open(); err != nil {
		return fmt.Errorf("cannot connect to the gateway: %w", err)
	}
	c.options.Log.Info("connected to the gateway")
	<-ctx.Done()
	return s.Close()
}
