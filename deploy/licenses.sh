#!/usr/bin/env bash
# Collects the licences of everything in the program for GOOS and GOARCH: the data, the font, Go and the modules.
# The archives and the image both carry them. Usage, from the repository's root: licenses.sh FOLDER
set -euo pipefail
to=$1
mkdir -p "$to"

# These files keep their paths, because two games may use the same file name.
find . \( -path './games/*' -o -path './internal/*' \) -name '*.LICENSE' | tar -cf - -T - | tar -xf - -C "$to"
cat "$(go list -f '{{.Dir}}' golang.org/x/image/font)/gofont/ttfs/README" >"$to/go-fonts.LICENSE"
{
  echo "go $(go env GOROOT)"
  go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' . | LC_ALL=C sort -u
} | while read -r module folder; do
  texts=$(find -H "$folder" -maxdepth 2 -type f \
    \( -path "$folder/LICEN[CS]E*" -o -path "$folder/COPYING*" -o -path "$folder/NOTICE*" -o -name ftl.txt \) | LC_ALL=C sort)
  printf '\n==== %s ====\n\n' "$module"
  while read -r text; do cat "$text"; done <<<"${texts:?$module has no licence file}"
done >"$to/modules.txt"
chmod -R a+rX "$to"
