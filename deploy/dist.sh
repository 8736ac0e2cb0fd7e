#!/usr/bin/env bash
# Builds release archives into dist/. Run it through `make dist`. Usage: dist.sh VERSION OS/ARCH...
set -euo pipefail
cd "$(dirname "$0")/.."
version=$1
shift
rm -rf dist
mkdir dist
dist=$PWD/dist
stages=$(mktemp -d)
trap 'rm -rf "$stages"' EXIT

for platform in "$@"; do
  export CGO_ENABLED=0 GOOS=${platform%/*} GOARCH=${platform#*/}
  name=parlor_${version}_${GOOS}_$GOARCH
  stage=$stages/$name
  mkdir -p "$stage/licenses"
  go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$stage/parlor$(go env GOEXE)" .
  cp -R .env.example README.md CHANGELOG.md docs "$stage"

  # The licences of the word data, the font, Go, and every module in the binary.
  cp games/anagram/data/*.LICENSE games/*/data/*/*.LICENSE "$stage/licenses"
  cat "$(go list -f '{{.Dir}}' golang.org/x/image/font)/gofont/ttfs/README" >"$stage/licenses/go-fonts.LICENSE"
  {
    echo "go $(go env GOROOT)"
    go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' . | sort -u
  } | while read -r module folder; do
    printf '\n==== %s ====\n\n' "$module"
    find "$folder" -maxdepth 2 -type f \( -path "$folder/LICEN[CS]E*" -o -path "$folder/NOTICE*" -o -name ftl.txt \) -exec cat {} +
  done >"$stage/licenses/modules.txt"

  if [ "$GOOS" = windows ]; then
    (cd "$stage" && zip -qr "$dist/$name.zip" .)
  else
    (cd "$stage" && tar -czf "$dist/$name.tar.gz" .env.example -- *)
  fi
done

cd dist
shasum -a 256 parlor_* >checksums.txt
cat checksums.txt
