#!/usr/bin/env bash
# Runs tests/install/try-flatpak.py on a display, a bus and a home of its own. Usage: check.sh ID
set -euo pipefail

tests=$(cd "$(dirname "${BASH_SOURCE[0]}")/../tests" && pwd)
id=$1

if [[ ${2:-} != --inside ]]; then
  # The portal picks its dialogs by the name of the desktop.
  XDG_CURRENT_DESKTOP=GNOME LC_ALL=C.UTF-8 LANGUAGE='' \
    exec "$tests/app/with-display" "$(realpath "${BASH_SOURCE[0]}")" "$id" --inside
fi

# The document portal's mount would keep the home from being removed.
trap 'fusermount3 -uqz "$XDG_RUNTIME_DIR/doc" || true' EXIT
unset G_DEBUG GTK_USE_PORTAL ADW_DISABLE_PORTAL

mkdir "$HOME/bin" "$HOME/granted"
for program in sarrus sarrus-cli pbrain-sarrus; do
  grant=
  [[ $program != sarrus-cli ]] || grant='--filesystem="$PWD"'
  printf '#!/bin/sh\nexec flatpak run --die-with-parent %s --command=%s %s "$@"\n' \
    "$grant" "$program" "$id" >"$HOME/bin/$program"
  chmod +x "$HOME/bin/$program"
done

cd "$HOME/granted"
PYTHONPATH=$tests/e2e /usr/bin/python3 -B "$tests/install/try-flatpak.py" \
  "$HOME/bin/sarrus" "$HOME/bin/sarrus-cli" "$id"
