#!/usr/bin/env bash
# In a Russian locale sarrus-cli speaks Russian, and no decimal comma reaches its JSON or files.
# Usage: test-russian.sh SARRUS_CLI LOCALE_FOLDER
set -uo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/../support/tap.sh"

cli=$1
locales=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

in_russian() { env LOCPATH="$locales" LC_ALL=ru_RU.UTF-8 LANGUAGE= "$@"; }

has_locale() { [[ $(in_russian locale decimal_point 2>/dev/null) == , ]]; }

build_locale() {
  mkdir -p "$locales"
  localedef -i ru_RU -f UTF-8 "$locales/ru_RU.UTF-8" >&2
  has_locale
}

# says STATUS TEXT ARGUMENT...
says() {
  local output status
  output=$(in_russian "$cli" "${@:3}" 2>&1)
  status=$?
  echo "Expected status $1 and «$2»; got status $status and: $output"
  [[ $status == "$1" && $output == *"$2"* ]]
}

same_json() {
  LC_ALL=C.UTF-8 "$cli" "$@" --json >"$scratch/en.json" &&
    in_russian "$cli" "$@" --json >"$scratch/ru.json" &&
    [[ -s $scratch/en.json ]] && diff "$scratch/en.json" "$scratch/ru.json"
}

# same_export ENDING ARGUMENT...
same_export() {
  LC_ALL=C "$cli" export "${@:2}" -o "$scratch/en.$1" &&
    in_russian "$cli" export "${@:2}" -o "$scratch/ru.$1" &&
    cmp "$scratch/en.$1" "$scratch/ru.$1"
}

# same_sgf ARGUMENT...: with English words, since the comments are in the user's language.
same_sgf() {
  LC_ALL=C.UTF-8 "$cli" "$@" -o "$scratch/en.sgf" &&
    in_russian LANGUAGE=en "$cli" "$@" -o "$scratch/ru.sgf" &&
    diff "$scratch/en.sgf" "$scratch/ru.sgf"
}

# every_kind ENDING
every_kind() {
  local kind
  for kind in diagram sequence tree table report; do
    same_export "$1" "${game[@]}" --kind "$kind" --lang ru || return
  done
  same_export "$1" tictactoe --kind worksheet --count 2 --key none --lang ru
}

# every_board ENDING
every_board() {
  local spec
  for spec in tictactoe gomoku fifteen jam stones; do
    same_export "$1" "$spec" --lang en || return
  done
}

has_locale || build_locale || skip_reason="localedef cannot build ru_RU.UTF-8"

game=(determinant --moves "5_1 7_2 9_3 1_4 2_5")

printf '(;GM[1]SZ[9]KM[0.5]V[1.25];B[ee])' >"$scratch/reals.sgf"

echo 1..23
check /i18n/text/help says 0 "Команды:" --help
check /i18n/text/games says 0 "Определитель" games
check /i18n/text/solve says 0 "Ход второго игрока" solve "${game[@]}"
check /i18n/text/annotate says 0 "Перевес" annotate "${game[@]}"
check /i18n/text/digit-groups says 0 $'17\u00a0572\u00a0114' stats determinant
check /i18n/text/error says 2 "Игры «chess» нет" solve chess
check /i18n/json/games same_json games
check /i18n/json/solve same_json solve "${game[@]}"
check /i18n/json/annotate same_json annotate "${game[@]}"
check /i18n/json/stats same_json stats determinant
check /i18n/json/fraction says 0 '"value":4.733' solve determinant --moves "3_5 5_8" --json
check /i18n/json/article same_json article determinant:size=2
check /i18n/sgf/annotate same_sgf annotate "${game[@]}"
check /i18n/sgf/reals same_sgf convert "$scratch/reals.sgf"
check /i18n/export/svg-kinds every_kind svg
check /i18n/export/svg-boards every_board svg
check /i18n/export/tikz-kinds every_kind tex
check /i18n/export/tikz-boards every_board tex
check /i18n/export/pdf same_export pdf "${game[@]}" --kind report --lang ru
check /i18n/export/tikz same_export tex "${game[@]}" --kind report --lang en
check /i18n/export/svg same_export svg "${game[@]}" --values --lang en
check /i18n/export/png same_export png "${game[@]}" --caption --lang ru --dpi 72
check /i18n/export/csv same_export csv "${game[@]}" --kind table --lang en
