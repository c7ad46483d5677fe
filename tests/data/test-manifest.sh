#!/usr/bin/env bash
# The Flatpak manifest bears the id's name, and its pinned copy is one that Flathub can build.
# Usage: test-manifest.sh SOURCE ID
set -uo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/../support/tap.sh"

root=$1 id=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r "$root/flatpak" "$scratch"
original=$root/flatpak/$id.json pinned=$scratch/out/$id.json
url=https://example.org/sarrus.git commit=0123456789abcdef0123456789abcdef01234567

manifest() { python3 "$scratch/flatpak/manifest.py" "$@"; }

# value FILE EXPRESSION: in Python, with the manifest as m and its last module as sarrus.
value() {
  python3 -c "import json, sys; m = json.load(sys.stdin); sarrus = m['modules'][-1]; print($2)" <"$1"
}

# refuses WORDS ARGUMENT...
refuses() {
  local message
  ! message=$(manifest "${@:2}" 2>&1) && grep -F -- "$1" <<<"$message"
}

pins_the_source() {
  is "$(manifest pin "$url" "$commit" "$scratch/out")" "$pinned" &&
    is "$(value "$pinned" "sarrus['sources']")" \
      "[{'type': 'git', 'url': '$url', 'commit': '$commit'}]"
}

changes_nothing_else() {
  local rest="sarrus.pop('sources') and m"
  is "$(value "$pinned" "$rest")" "$(value "$original" "$rest")"
}

every_source_is_fixed() {
  is "$(value "$pinned" "{s['url'].startswith('https://') and ('sha256' in s or 'commit' in s)
    for module in m['modules'] for s in module['sources']}")" "{True}"
}

passes_the_addresses() {
  manifest pin "$url" "$commit" "$scratch/out" --homepage https://example.org \
    --screenshots https://example.org/pictures &&
    is "$(value "$pinned" "*sarrus['config-opts'][-2:]")" \
      "-Dhomepage=https://example.org -Dscreenshots=https://example.org/pictures"
}

keeps_the_original() {
  refuses "would replace" pin "$url" "$commit" "$scratch/out/../flatpak" &&
    cmp "$original" "$scratch/flatpak/$id.json"
}

asks_for_the_name() {
  mv "$scratch/flatpak/$id.json" "$scratch/flatpak/other.json" && refuses "$id.json" get id
}

echo 1..9
check /data/manifest/named-after-id is "$(value "$original" "m['id']")" "$id"
check /data/manifest/pin/source pins_the_source
check /data/manifest/pin/nothing-else changes_nothing_else
check /data/manifest/pin/every-source-is-fixed every_source_is_fixed
check /data/manifest/pin/addresses passes_the_addresses
check /data/manifest/pin/no-branch refuses "40 digits" pin "$url" main "$scratch/out"
check /data/manifest/pin/no-ssh refuses https pin git@example.org:s.git "$commit" "$scratch/out"
check /data/manifest/pin/keeps-original keeps_the_original
check /data/manifest/wrong-name asks_for_the_name
