# The linter is pinned here, which keeps it out of go.mod. Its first build takes a few minutes.
LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
DIST := dist

.PHONY: build check bench dist

build:
	CGO_ENABLED=0 go build -ldflags "-X main.version=$(VERSION)" -o parlor .

# If TEST_POSTGRES_URL is set, check and bench also run on PostgreSQL.
check:
	go vet ./...
	$(LINT) run
	go test -race -parallel 8 ./...

# bench measures the figures in docs/performance.md.
BENCH := go test -v -run '^$$' -timeout 1h
bench:
	go test -v -run Levels ./games/chips
	$(BENCH) -p 1 -bench 'Solver|Table|BenchmarkSearch' ./games/... ./commands/picture
	$(BENCH) -bench SlowestSearch -benchtime 200x ./games/anagram
	$(BENCH) -bench HAL -benchtime 5000x ./games/dicepoker
	$(BENCH) -p 1 -bench 'Take|Classic' ./commands/chips ./commands/dice
	$(BENCH) -p 1 -bench 'Growth|Finishers' -benchtime 1x ./bot/sqlstore ./commands/daily
	$(BENCH) -bench 'Memory|Morning|Timeouts|Anagram' -benchtime 1x ./e2e
	if [ -d ../shared/acceptance ]; then bash ../shared/acceptance/run -v -run 'Load|Burst'; fi

dist:
	bash deploy/dist.sh $(DIST) $(VERSION) $(PLATFORMS)
