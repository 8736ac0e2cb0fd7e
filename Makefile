# The linter is pinned here, which keeps it out of go.mod. Its first build takes a few minutes.
LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.PHONY: build check

build:
	CGO_ENABLED=0 go build -o parlor .

check:
	go vet ./...
	$(LINT) run
	go test -race -parallel 8 ./...
