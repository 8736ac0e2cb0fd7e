# Build from the repository's root: docker build -f deploy/Dockerfile -t parlor .
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
ARG TARGETARCH
# Every user may write to /tmp, because --user may name any user, and a tmpfs mounted there keeps the mode but not the owner.
RUN export CGO_ENABLED=0 GOARCH=$TARGETARCH \
 && go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /parlor . \
 && bash deploy/licenses.sh /licenses \
 && cp -a /usr/share/zoneinfo /zoneinfo \
 && install -d -m 1777 /root-fs/tmp \
 && install -d /root-fs/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
# The program prefers these time zones to the copy inside it, which is only as new as the Go release.
COPY --from=build /zoneinfo /usr/share/zoneinfo
COPY --from=build --chown=65532:65532 /root-fs/ /
COPY --from=build /licenses /licenses
COPY --from=build /parlor /parlor
USER 65532:65532
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/parlor"]
