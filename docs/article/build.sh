#!/usr/bin/env bash
# Sets article.tex in FOLDER. Every figure is an export, and every result in the text an answer of
# the program. Usage: build.sh SARRUS_CLI FOLDER
set -euo pipefail

source=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
cli=$(realpath "$(command -v "$1")")
mkdir -p "$2"
cd "$2"
export LC_ALL=C.UTF-8 LANGUAGE=''

# draw NAME WIDTH SOURCE [OPTION...] writes NAME.tex. A column is 82 mm wide.
draw() { "$cli" export "${@:3}" --preset article --width "$2" -o "$1.tex"; }
list() { "$cli" export "${@:2}" --kind table --tabular --width 82 -o "$1.tex"; }
# ask NAME COMMAND... writes the answer that \fact{NAME/...} quotes. Status 1 is an answer too:
# the strategy does not hold.
ask() { "$cli" "${@:2}" --json >"$1.json" || (($? == 1)); }

game="3_5 5_8 1_2 4_6 6_4 7_7 2_9 8_1 9_3"
squeeze="3_1 4_2 5_3 6_4 7_7"
bare=(--no-coordinates --no-last-move)

draw cells 40 determinant "${bare[@]}" --mark 'label:all=#'
draw matrix 40 determinant:form=matrix "${bare[@]}" --mark 'label:all=x_#'
draw game 82 determinant --moves "$game" --kind sequence --plies 2-6,9 --columns 3
draw column 40 determinant "${bare[@]}" --mark fill:1,4,7 \
  --mark label:1=1 --mark label:4=2 --mark label:7=4 --mark 'label:empty=x_#'
draw worst 40 determinant --moves "1_1 3_2 5_3 2_4 7_5 6_6 4_7 9_8 8_9" "${bare[@]}" --no-m \
  --mark fill:1,4,7
draw squeeze 40 determinant --moves "$squeeze" "${bare[@]}" --no-m --mark fill:5,8 --mark hatch:6,9
draw squeezed 40 determinant --moves "$squeeze 1_6 2_9 8_5 9_8" "${bare[@]}" --no-m
draw all-games 82 determinant --kind tree --schematic --depth 4 --no-legend
draw classes 40 determinant --moves 5_1 "${bare[@]}" --mark symmetry
draw corners 40 tictactoe "${bare[@]}" --mark symmetry
draw sage 82 determinant --kind tree --schematic --strategy perfect --symmetry --no-legend
draw rule 82 determinant --moves "3_5 5_8 1_2 2_1 9_3 4_6" --kind tree --strategy 71
draw square 35 fifteen --grid-alone
draw words 35 words --grid-alone
draw map 72 jam --winding
draw roads 82 jam --moves "5 7 2" --equivalent
draw mirror 40 tictactoe:goal=misere --moves "b2 a2 c2" --mark arrow:a2,c2
draw wild 40 tictactoe:marks=wild --moves "Xb2 Ob3 Ob1" --mark arrow:b3,b1
draw proof 82 tictactoe --moves "b2 b3 a3 c1 a1" --kind tree --tree game --depth 2 --prune --no-results \
  --no-legend --caption-text "Noughts cannot guard both a2 and c3."
list choices determinant --moves "$game" --ply 4
list trial determinant --moves 7_1 --strategy 71

ask known article determinant
ask size stats determinant
ask opening solve determinant
ask game annotate determinant --moves "$game"
ask squeeze solve determinant --moves "$squeeze"
ask perfect verify determinant --strategy perfect --symmetry
ask rule verify determinant --moves 7_1 --strategy 71
ask lucky verify determinant --moves "7_1 8_4" --strategy 71
ask repair repair determinant --moves 7_1 --strategy 71 -o handbook.txt
ask repaired verify determinant --moves 7_1 --strategy handbook.txt
ask crosses stats tictactoe
ask jam stats jam
ask wild verify tictactoe:marks=wild --strategy wild
ask small solve determinant:size=2
python3 "$source/facts.py" ./*.json >facts.tex

# The second run has the numbers of the figures.
for _ in 1 2; do
  pdflatex -interaction=batchmode -halt-on-error "$source/article.tex" >/dev/null ||
    { tail -n 20 article.log >&2 && exit 1; }
done
if grep 'Overfull\|LaTeX Warning' article.log >&2; then exit 1; fi
