#!/usr/bin/env bash
# What a desktop reads about Sarrus is valid: the desktop file, metainfo, MIME types and icons.
# Usage: test-desktop.sh SOURCE ID VERSION SCREENSHOTS DESKTOP METAINFO PUBLISHED_METAINFO MIME
set -uo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/../support/tap.sh"

root=$1 id=$2 version=$3 screenshots=$4 desktop=$5 metainfo=$6 published=$7 mime=$8
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# xpath_is FILE EXPRESSION VALUE
xpath_is() { is "$(xmllint --xpath "$2" "$1")" "$3"; }

desktop_is_valid() { is "$(desktop-file-validate "$desktop" 2>&1)" ""; }

desktop_is_in_russian() { is "$(grep -cE '^(Name|GenericName|Comment|Keywords)\[ru\]=' "$desktop")" 4; }

# metainfo_is_valid FILE [WARNING]: with no error, and no warning but that one.
metainfo_is_valid() {
  local report
  report=$(appstreamcli validate --no-net --no-color "$1") && return
  echo "$report"
  is "$(grep -E '^[EW]:' <<<"$report" | awk '{print $3}')" "${2:-no warning}"
}

screenshots_exist() {
  local names name
  names=$(grep -oP '(?<=example.org/screenshots/)[^<]+' "$published") || return
  for name in $names; do ls "$root/data/screenshots/$name" || return; done
}

make_mime_database() {
  mkdir -p "$scratch/mime/packages"
  cp "$mime" "$scratch/mime/packages"
  is "$(XDG_DATA_HOME=$scratch update-mime-database "$scratch/mime" 2>&1)" ""
}

# has_type NAME CONTENT TYPE: by our database alone, and the desktop file claims that type.
has_type() {
  local found
  echo "$2" >"$scratch/$1"
  found=$(XDG_DATA_HOME=$scratch XDG_DATA_DIRS=$scratch GIO_USE_VFS=local \
    gio info --attributes=standard::content-type "$scratch/$1" | awk '/content-type/ {print $2}')
  is "$found" "$3" && grep "^MimeType=.*$3;" "$desktop"
}

# icon_is NAME SIZE: square, drawn without a complaint, and with no need of a font or another file.
icon_is() {
  local icon=$root/data/icons/$1.svg
  xpath_is "$icon" 'concat(/*/@width, " ", /*/@height)' "$2 $2" &&
    xpath_is "$icon" 'count(//*[local-name() = "text" or local-name() = "image"])' 0 &&
    rsvg-convert -o "$scratch/icon.png" "$icon"
}

id_is_set_once() {
  is "$(cd "$root" && grep -rlF "$id" meson.build dev data flatpak po src tests ui)" \
    "flatpak/$id.json"
}

echo 1..21
needs desktop-file-validate
check /data/desktop/valid desktop_is_valid
check /data/desktop/russian desktop_is_in_russian

needs appstreamcli xmllint
check /data/metainfo/valid metainfo_is_valid "$metainfo" url-homepage-missing
check /data/metainfo/valid-with-addresses metainfo_is_valid "$published"
check /data/metainfo/release xpath_is "$metainfo" 'string(//release[1]/@version)' "$version"
check /data/metainfo/launchable xpath_is "$metainfo" 'string(//launchable)' "${desktop##*/}"
check /data/metainfo/russian xpath_is "$metainfo" 'count(/*/summary[@xml:lang = "ru"])' 1
check /data/metainfo/screenshots-need-address \
  xpath_is "$metainfo" "boolean(//screenshot) = boolean('$screenshots')" true
check /data/metainfo/screenshots-exist screenshots_exist

needs update-mime-database gio
check /data/mime/valid make_mime_database
check /data/mime/sgf-by-name has_type game.sgf '(;B[a1])' application/x-go-sgf
check /data/mime/sgf-by-content has_type first '(;GM[4]FF[4];B[hh])' application/x-go-sgf
check /data/mime/psq-by-name has_type GAME.PSQ '10,10,456' application/x-piskvork-psq
check /data/mime/psq-by-content has_type second 'Piskvorky 20x20, 11:11, 0' application/x-piskvork-psq
check /data/mime/lib-by-content has_type a.lib $'\xffRenLib\xff\x03\x04' application/x-renlib
check /data/mime/rif-by-name has_type a.rif '<database/>' application/x-renju-rif+xml
check /data/mime/game-by-name has_type a.game 'heaps: 3' application/x-sarrus-game

needs xmllint rsvg-convert
check /data/icon/full-colour icon_is sarrus 128
check /data/icon/symbolic icon_is sarrus-symbolic 16
check /data/icon/symbolic-has-no-strokes \
  xpath_is "$root/data/icons/sarrus-symbolic.svg" 'count(//@stroke)' 0

needs
check /data/id-is-set-once id_is_set_once
