#!/usr/bin/env bash
# Runs the commands that gallery.md shows, so that its pictures cannot drift from them.
# Usage: gallery.sh SARRUS_CLI
set -euo pipefail

docs=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cli=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
ln -s "$docs/../data" data

# The size for a page on a screen, in English wherever a command does not name a language.
sarrus-cli() {
  [[ ${!#} == *.png ]] && set -- "$@" --dpi 130
  LC_ALL=C.UTF-8 LANGUAGE='' "$cli" "$@"
}
source <(sed -n '/^```sh$/,/^```$/{/^```/!p}' "$docs/gallery.md")

for pdf in *.pdf; do pdftoppm -png -singlefile -r 60 "$pdf" "${pdf%.pdf}"; done
"$docs/article/build.sh" "$cli" pages
pdftoppm -png -gray -r 72 -x 30 -y 50 -W 535 -H 760 pages/article.pdf article
mkdir -p "$docs/pictures/gallery"
rm -f "$docs/pictures/gallery"/*.png
mv ./*.png "$docs/pictures/gallery"
