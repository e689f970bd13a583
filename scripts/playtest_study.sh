#!/usr/bin/env bash
# Every run behind docs/players/playtest.md, then one report on them all in each language.
# It can be stopped and started again. Usage: scripts/playtest_study.sh [FOLDER]
set -euo pipefail
out=${1:-playtests}
examples=$(dirname "$0")/../examples
polarity=${POLARITY:-.venv/bin/polarity}
folders=()

run() { # name, seed, players, games, then any other options
  folders+=("$out/$1")
  "$polarity" playtest --out "$out/$1" --seed "$2" --players "$3" --games "$4" "${@:5}" >/dev/null
}

run three 1 3 1000
run five 2 5 1000
run steady-novices 3 3 300 --bots steady,novice,novice
run expert-steadies 4 3 201 --bots expert,steady,steady
run dropper 5 3 150 --bots dropper,steady,steady
run spoiler 6 3 150 --bots spoiler,steady,steady
run staller 7 3 150 --bots staller,steady,steady
run dropper-return 8 3 150 --bots dropper,steady,steady --rule played=return
run dropper-choice 9 3 150 --bots dropper,steady,steady --rule capture=choice
run choice 10 3 200 --rule capture=choice
run return 11 3 200 --rule played=return
run skip 12 3 200 --rule elimination=skip
run two 13 2 150
run no-tremor 14 3 200 --tremor 0
run more-tremor 15 3 200 --tremor 3
run weaker 16 3 200 --set "$examples/weaker-magnets.json"
run stronger 17 3 200 --set "$examples/stronger-magnets.json"
run experts 18 3 30 --bots expert
run spoiler-return 19 3 150 --bots spoiler,steady,steady --rule played=return
run expert-return 20 3 45 --bots expert,steady,steady --rule played=return

for texts in "$(dirname "$0")"/../src/polarity/texts/*/report.toml; do
  lang=$(basename "$(dirname "$texts")")
  "$polarity" report "${folders[@]}" --out "$out/report-$lang" --lang "$lang"
done
