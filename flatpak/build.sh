#!/usr/bin/env bash
# Builds the Flatpak, leaves it in FOLDER/sarrus.flatpak, and installs that bundle for the user.
# Usage: build.sh FOLDER [FONT...], where the fonts replace those that the manifest would download.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$(realpath -m "$1")
fonts=("${@:2}")
runtime_repo=${SARRUS_RUNTIME_REPO:-https://flathub.org/repo/flathub.flatpakrepo}

manifest() { python3 "$here/manifest.py" "$@"; }

add_remote() {
  flatpak remotes --user --columns=name | grep -qx flathub ||
    flatpak remote-add --user --from flathub "$runtime_repo"
}

install_runtime() {
  local ref
  ref=$(manifest get "$1")//$(manifest get runtime-version)
  flatpak info "$ref" &>/dev/null && return
  add_remote && flatpak install --user --noninteractive flathub "$ref" && return
  cat >&2 <<END
dev: the build needs $ref, which is not installed, and Flathub did not deliver it.
Check the connection to $runtime_repo and try again.
Without Flathub, "./dev flatpak --stand-in" tries the manifest on a runtime made from Debian.
END
  exit 1
}

install_runtime runtime
install_runtime sdk

changes=()
((${#fonts[@]} == 0)) || changes+=(--fonts "${fonts[@]}")
# Before 1.3.4 flatpak-builder runs a program for this that today's SDK lacks. Only a software
# centre misses the result.
builder_version=$(flatpak-builder --version | grep -oE '[0-9]+(\.[0-9]+)+')
printf '%s\n' 1.3.4 "$builder_version" | sort -CV || changes+=(--no-appstream)

copy=$(manifest copy "$work" "${changes[@]}")
# A module whose source is a folder is built anew each time, so only ccache spares the work.
flatpak-builder --force-clean --ccache --disable-rofiles-fuse --state-dir="$work/state" \
  --repo="$work/repo" "$work/app" "$copy"
id=$(manifest get id)
flatpak build-bundle --runtime-repo="$runtime_repo" "$work/repo" "$work/sarrus.flatpak" "$id"
flatpak install --user --noninteractive --reinstall --bundle "$work/sarrus.flatpak"
echo "The bundle is $work/sarrus.flatpak. Start it with: flatpak run $id"
