# TAP for tests written in Bash. Each prints its own plan.
number=0
skip_reason=

# check NAME COMMAND...: passes if the command does, and shows its output if not.
check() {
  local name=$1 output
  shift
  number=$((number + 1))
  if [[ $skip_reason ]]; then
    echo "ok $number $name # SKIP $skip_reason"
  elif output=$("$@" 2>&1); then
    echo "ok $number $name"
  else
    echo "not ok $number $name"
    echo "# ${output//$'\n'/$'\n'# }"
  fi
}

# needs PROGRAM...: the checks that follow are skipped unless all of these are installed.
needs() {
  local program
  skip_reason=
  for program; do
    command -v "$program" >/dev/null || skip_reason="$program is not installed"
  done
}

# is FOUND EXPECTED
is() {
  echo "Expected “$2”; got “$1”"
  [[ $1 == "$2" ]]
}
