#!/usr/bin/env bash
# The Russian catalogue is valid and covers the sources. Usage: test-catalogue.sh PO_FOLDER
set -uo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/../support/tap.sh"

po=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

covers_sources() {
  "$po/catalogues.sh" template "$scratch/template.pot" &&
    msgcmp "$po/ru.po" "$scratch/template.pot" && return
  echo "Run ./dev translate, then fill in po/ru.po."
  return 1
}

# has_none SELECTOR, which is an option of msgattrib.
has_none() {
  local found
  found=$(msgattrib "$1" "$po/ru.po") || return
  echo "$found"
  [[ -z $found ]]
}

needs xgettext msgcmp msgattrib msgfmt

echo 1..4
check /i18n/catalogue/covers-sources covers_sources
check /i18n/catalogue/none-untranslated has_none --untranslated
check /i18n/catalogue/none-fuzzy has_none --only-fuzzy
check /i18n/catalogue/valid msgfmt --check -o /dev/null "$po/ru.po"
