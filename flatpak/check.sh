#!/usr/bin/env bash
# Runs tests/install/try-flatpak.py on a display, a bus and a home of its own. Usage: check.sh ID
set -euo pipefail

tests=$(cd "$(dirname "${BASH_SOURCE[0]}")/../tests" && pwd)
id=$1

if [[ ${2:-} != --inside ]]; then
  # The portal picks its dialogs by the name of the desktop.
  WITH_PORTALS=1 XDG_CURRENT_DESKTOP=GNOME LC_ALL=C.UTF-8 LANGUAGE='' \
    exec "$tests/app/with-display" "$(realpath "${BASH_SOURCE[0]}")" "$id" --inside
fi

# The document portal's mount would keep the home from being removed.
trap 'fusermount3 -uqz "$XDG_RUNTIME_DIR/doc" || true' EXIT
unset G_DEBUG GTK_USE_PORTAL ADW_DISABLE_PORTAL

# wrap NAME ARGUMENTS: a program that calls "flatpak run" with these, and then its own.
wrap() {
  printf '#!/bin/sh\nexec flatpak run --die-with-parent %s "$@"\n' "$2" >"$HOME/bin/$1"
  chmod +x "$HOME/bin/$1"
}

mkdir "$HOME/bin" "$HOME/granted"
wrap sarrus-cli "--filesystem=\"\$PWD\" --command=sarrus-cli $id"
wrap pbrain-sarrus "--command=pbrain-sarrus $id"
# Portals name files by the runtime folder outside. On a desktop that is the same path as inside;
# here a link has to make it so. Runs of one application share /tmp, so it may be there already.
wrap sarrus "--command=sh $id -c 'mkdir -p \"\${0%/*}\" && ln -sfn \"\$XDG_RUNTIME_DIR\" \"\$0\" &&
  XDG_RUNTIME_DIR=\$0 exec sarrus \"\$@\"' \"\$XDG_RUNTIME_DIR\""

cd "$HOME/granted"
PYTHONPATH=$tests/e2e /usr/bin/python3 -B "$tests/install/try-flatpak.py" \
  "$HOME/bin/sarrus" "$HOME/bin/sarrus-cli" "$id"
