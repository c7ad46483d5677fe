#!/usr/bin/env bash
# Proves the manifest without Flathub. A Debian 12 root takes the name of the GNOME runtime in a
# private installation; the usual build runs on it, and check.sh tries the result.
# Usage: stand-in.sh FOLDER. The runtime and the downloads in it are kept for the next run.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$(realpath -m "$1")
export FLATPAK_USER_DIR=$work/user FLATPAK_SYSTEM_DIR=$work/system
export SARRUS_RUNTIME_REPO=file://$work/runtime.flatpakrepo

# Only what the real SDK has too. The manifest's own modules must supply uchardet and PT Serif.
packages=build-essential,ccache,meson,ninja-build,cmake,pkg-config,gettext,desktop-file-utils
packages+=,libgtk-4-dev,libadwaita-1-dev,libgtksourceview-5-dev,libjson-glib-dev,libgmp-dev,libpng-dev
packages+=,adwaita-icon-theme,librsvg2-common,fonts-dejavu-core

manifest() { python3 "$here/manifest.py" "$@"; }

# debian_sources deb|deb-src: Debian 12, from where this machine takes it.
debian_sources() {
  apt-get indextargets --format "$1 \$(REPO_URI) \$(RELEASE) main" \
    'Origin: Debian' 'Identifier: Packages' | grep -E ' bookworm(-security)? ' | sort -u && return
  echo "dev: the stand-in needs Debian 12 among apt's sources, and \"apt-get update\"" >&2
  return 1
}

make_root() {
  debian_sources deb >"$work/sources.list"
  mmdebstrap --mode=unshare --variant=apt --include="$packages" --format=tar \
    --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
    bookworm - "$work/sources.list" >"$work/root.part"
  mv "$work/root.part" "$work/root.tar"
}

make_runtime() {
  local tree=$work/tree version arch runtime sdk name
  version=$(manifest get runtime-version) arch=$(flatpak --default-arch)
  runtime=$(manifest get runtime) sdk=$(manifest get sdk)
  [[ -e $work/root.tar ]] || make_root
  rm -rf "$tree" "$work/runtime"
  mkdir -p "$tree/files"
  tar -xf "$work/root.tar" -C "$tree" --no-same-owner --no-same-permissions ./usr ./etc
  mv "$tree/etc" "$tree/usr/etc"
  # The real runtime looks there too.
  echo '<fontconfig><dir>/app/share/fonts</dir></fontconfig>' \
    >"$tree/usr/etc/fonts/conf.d/50-flatpak.conf"
  ostree init --repo="$work/runtime" --mode=archive
  ostree config --repo="$work/runtime" set archive.zlib-level 1
  for name in "$runtime" "$sdk"; do
    printf '[Runtime]\nname=%s\nruntime=%s\nsdk=%s\n' \
      "$name" "$runtime/$arch/$version" "$sdk/$arch/$version" >"$tree/metadata"
    flatpak build-export --runtime --disable-fsync "$work/runtime" "$tree" "$version"
  done
  printf '[Flatpak Repo]\nUrl=file://%s\n' "$work/runtime" >"$work/runtime.flatpakrepo"
  rm -rf "$tree" "$work/root.tar"
}

# Debian's archive of uchardet is the original one. It goes where flatpak-builder keeps downloads,
# under its checksum, so it is used only if the manifest has the same.
fetch_sources() (
  local apt=(apt-get -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache")
  rm -rf "$work/apt"
  mkdir -p "$work/apt/lists/partial" "$work/apt/cache"
  cd "$work/apt"
  debian_sources deb-src >sources.list
  "${apt[@]}" update
  "${apt[@]}" source --download-only uchardet
  apt-get download fonts-paratype
  local archive checksum name
  archive=$(echo uchardet_*.orig.tar.xz)
  checksum=$(sha256sum "$archive" | cut -d ' ' -f 1)
  if ! grep -q "$checksum" "$here/$(manifest get id).json"; then
    echo "dev: the manifest does not name the release of uchardet that Debian has: $archive" >&2
    exit 1
  fi
  name=${archive/_/-}
  install -D -m 644 "$archive" "$work/state/downloads/$checksum/${name/.orig/}"
  dpkg-deb --extract fonts-paratype_*.deb "$work/fonts"
)

mkdir -p "$work"
[[ -e $work/runtime.flatpakrepo ]] || make_runtime
[[ -e $work/fonts ]] || fetch_sources
"$here/build.sh" "$work" "$work"/fonts/usr/share/fonts/truetype/paratype/PTF*.ttf
# It claims a runtime that it was not built on, so nobody should be given it.
rm "$work/sarrus.flatpak"
"$here/check.sh" "$(manifest get id)"
