package bot

import (
	"context"
	"math"
	"net/http"
	"strconv"
	"time"

	"parlor/internal/chat"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics are the Prometheus series. No label holds anything that a user chose.
type metrics struct {
	page         http.Handler
	interactions *prometheus.CounterVec
	latency      *prometheus.HistogramVec
	reconnects   prometheus.Counter
	failures     *prometheus.CounterVec
}

func newMetrics(liveGames func(context.Context) (int, error)) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	series := promauto.With(registry)
	series.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "parlor_live_games", Help: "Running games of every kind in the whole database; NaN if it cannot be read.",
	}, func() float64 {
		ctx, cancel := context.WithTimeout(context.Background(), probeLimit)
		defer cancel()
		count, err := liveGames(ctx)
		if err != nil {
			return math.NaN()
		}
		return float64(count)
	})
	return &metrics{
		page: promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		interactions: series.NewCounterVec(prometheus.CounterOpts{
			Name: "parlor_interactions_total", Help: "Commands and button presses.",
		}, []string{"command", "outcome"}),
		latency: series.NewHistogramVec(prometheus.HistogramOpts{
			Name: "parlor_interaction_duration_seconds", Help: "Time to work out and commit a reply.",
			Buckets: []float64{0.001, 0.005, 0.025, 0.1, 0.5, 1, 2, 5},
		}, []string{"command"}),
		reconnects: series.NewCounter(prometheus.CounterOpts{
			Name: "parlor_gateway_reconnects_total", Help: "Gateway connections that were lost or could not be made.",
		}),
		failures: series.NewCounterVec(prometheus.CounterOpts{
			Name: "parlor_discord_errors_total", Help: "Failed calls to Discord, by HTTP status; 0 if there was no answer.",
		}, []string{"status"}),
	}
}

func (m *metrics) handled(route string, outcome chat.Outcome, took time.Duration) {
	m.interactions.WithLabelValues(route, string(outcome)).Inc()
	m.latency.WithLabelValues(route).Observe(took.Seconds())
}

func (m *metrics) Reconnecting() { m.reconnects.Inc() }

func (m *metrics) CallFailed(status int) { m.failures.WithLabelValues(strconv.Itoa(status)).Inc() }
