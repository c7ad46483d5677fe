#!/usr/bin/env bash
# Makes the source archive of the last commit and leaves it in FOLDER. Then a clone and the archive
# are each built and installed under a prefix of their own, and tried with their source removed.
# Usage: check-dist.sh FOLDER
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
out=$(realpath -m "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# Both are built in one place, so that ccache, if it is there, halves the work.
source=$scratch/source

configure() {
  meson setup "$source/build" "$source" --buildtype=release -Dtests=disabled --prefix="$scratch/$1"
}

has_data() {
  local pattern
  for pattern in 'applications/*.desktop' 'metainfo/*.metainfo.xml' 'mime/packages/*.xml' \
    'glib-2.0/schemas/*.gschema.xml' glib-2.0/schemas/gschemas.compiled \
    'icons/hicolor/scalable/apps/*.svg' 'icons/hicolor/symbolic/apps/*.svg' man/man1/sarrus-cli.1; do
    compgen -G "$1/share/$pattern" >/dev/null || { echo "Not installed: $pattern" >&2 && return 1; }
  done
}

install_and_try() {
  local prefix=$scratch/$1
  meson install -C "$source/build" --quiet
  rm -rf "$source"
  has_data "$prefix"
  echo "# The $1, installed in $prefix"
  # In the C locale gettext would ignore the choice of a language.
  (cd "$prefix" && LOCPATH=$scratch LC_ALL=en_US.UTF-8 LANGUAGE='' PYTHONPATH=$root/tests/e2e \
    "$root/tests/app/with-display" /usr/bin/python3 -B "$root/tests/install/try-prefix.py" \
    "$prefix/bin/sarrus" "$prefix/bin/sarrus-cli")
}

localedef -i en_US -f UTF-8 "$scratch/en_US.UTF-8"

git clone --quiet "file://$root" "$source"
configure clone
meson dist -C "$source/build" --no-tests
archive=$out/$(basename "$source"/build/meson-dist/*.tar.xz)
mkdir -p "$out"
cp "$source"/build/meson-dist/* "$out"
install_and_try clone

mkdir "$source"
tar -xf "$archive" -C "$source" --strip-components=1
configure archive
install_and_try archive

echo "The clone and the archive both work. The archive is $archive."
