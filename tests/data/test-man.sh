#!/usr/bin/env bash
# The manual pages are valid, and have the same commands and options as --help.
# Usage: test-man.sh MAN_FOLDER SARRUS SARRUS_CLI PBRAIN
set -uo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/../support/tap.sh"

man=$1 sarrus=$2 cli=$3 pbrain=$4
cli_page=$man/sarrus-cli.1

help_options() { "$@" --help | grep -oP '^  (-., )?\K--[a-z-]+' | sort -u; }

# page_options PAGE HEADING: the long options that have an item under that heading.
page_options() {
  awk -v heading="$2" '/^\.S[hs] / { inside = $2 == heading } inside && /^\.It /' "$1" |
    grep -oP 'Fl \K-[a-z-]+' | sed 's/^/-/' | sort -u
}

same_options() { diff <(page_options "$1" OPTIONS) <(help_options "$2"); }

commands=$("$cli" --help | grep -oP '^  \K[a-z-]+')
shared=$(page_options "$cli_page" OPTIONS)

same_commands() { [[ $commands ]] && diff <(grep -oP '^\.Ss \K\S+' "$cli_page") - <<<"$commands"; }

same_options_of_commands() {
  local command status=0
  for command in $commands; do
    diff -U0 --label "the page, $command" --label "$command --help" \
      <(page_options "$cli_page" "$command") \
      <(help_options "$cli" "$command" | grep -vxF -e "$shared") || status=1
  done
  return "$status"
}

shared_options_exist() {
  local command offered
  offered=$(for command in $commands; do help_options "$cli" "$command"; done)
  is "$(grep -vxF -e "$offered" <<<"$shared")" ""
}

echo 1..6
check /man/sarrus-cli/commands same_commands
check /man/sarrus-cli/options-of-commands same_options_of_commands
check /man/sarrus-cli/shared-options shared_options_exist
check /man/sarrus/options same_options "$man/sarrus.1" "$sarrus"
check /man/pbrain-sarrus/options same_options "$man/pbrain-sarrus.1" "$pbrain"
needs mandoc
check /man/valid mandoc -T lint -W warning "$man"/*.1
