#!/usr/bin/env bash
# Builds release archives into FOLDER. Run it through `make dist`. Usage: dist.sh FOLDER VERSION OS/ARCH...
set -euo pipefail
cd "$(dirname "$0")/.."
mkdir -p "$1"
dist=$(cd "$1" && pwd)
version=$2
shift 2
rm -f "$dist"/parlor_*.{tar.gz,zip}
stages=$(mktemp -d)
trap 'rm -rf "$stages"' EXIT

for platform in "$@"; do
  export CGO_ENABLED=0 GOOS=${platform%/*} GOARCH=${platform#*/}
  name=parlor_${version}_${GOOS}_$GOARCH
  stage=$stages/$name
  mkdir "$stage"
  go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$stage/parlor$(go env GOEXE)" .
  cp -R .env.example README.md CHANGELOG.md docs "$stage"
  bash deploy/licenses.sh "$stage/licenses"

  if [ "$GOOS" = windows ]; then
    (cd "$stage" && zip -qr "$dist/$name.zip" .)
  else
    (cd "$stage" && tar -czf "$dist/$name.tar.gz" .env.example -- *)
  fi
done

cd "$dist"
shasum -a 256 parlor_* >checksums.txt
cat checksums.txt
