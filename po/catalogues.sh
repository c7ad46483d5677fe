#!/usr/bin/env bash
# Usage: catalogues.sh template FILE   write the strings of the sources to FILE
#        catalogues.sh update          rewrite POTFILES and merge the strings into each catalogue
set -euo pipefail
export LC_ALL=C.UTF-8

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# The tracked sources, or all of them in a tree that Git does not know.
list_sources() (
  cd "$root"
  if git ls-files --error-unmatch meson.build &>/dev/null; then
    git ls-files 'src/*.c' 'ui/*.ui' 'data/*.in'
  else
    find src ui data -name '*.c' -o -name '*.ui' -o -name '*.in'
  fi | sort
)

# Without a creation date, which msgmerge would copy into the catalogues.
print_template() {
  list_sources |
    xgettext --directory="$root" --files-from=- --output=- --from-code=UTF-8 --no-location \
      --add-comments=Translators --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2 \
      --keyword=g_dngettext:2,3 --keyword=i18n_text_in:1c,2 \
      --flag=g_strdup_printf:1:c-format --flag=g_string_append_printf:2:c-format |
    sed '/^"POT-Creation-Date:/d; /^"Report-Msgid-Bugs-To:/d'
}

update() {
  local catalogue
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  list_sources >"$root/po/POTFILES"
  print_template >"$scratch/template.pot"
  for catalogue in "$root"/po/*.po; do
    msgmerge --quiet --no-fuzzy-matching -o "$scratch/merged.po" "$catalogue" "$scratch/template.pot"
    msgattrib --no-obsolete --no-location --no-wrap -o "$catalogue" "$scratch/merged.po"
    msgfmt --statistics --verbose -o /dev/null "$catalogue"
  done
}

case ${1:-} in
  template) print_template >"$2" ;;
  update) update ;;
  *)
    echo "Usage: catalogues.sh template FILE | update" >&2
    exit 2
    ;;
esac
