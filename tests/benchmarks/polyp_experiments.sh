#!/usr/bin/env bash
# The D-Caps paper's experiments and ablations on the Mesejo crops, and Inception v3 on the same folds.
# Usage: polyp_experiments.sh ENTERON PEER_PYTHON OUT_FOLDER. It can be stopped and run again.
set -euo pipefail
enteron=$1 python=$2 out=$3
mesejo=("$ENTERON_DATA/data/polyps" --sources mesejo-crops --crops mesejo-crops)

# At the paper's rate of 1e-3 the network's output stays constant.
dcaps() {
    local name=$1
    shift
    [[ -s $out/$name.json ]] && return
    "$enteron" evaluate "${mesejo[@]}" --encoder dcaps --size 128 --folds 3 --steps "${STEPS:-1000}" \
        --learning-rate "${RATE:-1e-4}" --work "$out/$name" "$@" >"$out/$name.json"
}

inception() {
    local name=$1-inception
    [[ -s $out/$name.json ]] && return
    "$python" "$(dirname "$0")/peer_inception.py" "$out/$1/predictions.csv" "$out/$name.csv" --steps "${PEER_STEPS:-700}"
    "$enteron" evaluate "${mesejo[@]}" --positives "$1" --predictions "$out/$name.csv" >"$out/$name.json"
}

mkdir -p "$out"
experiments=(adenoma adenoma,serrated serrated)
for positives in "${experiments[@]}"; do
    dcaps "$positives" --positives "$positives"
    dcaps "$positives-no-decoder" --positives "$positives" --no-decoder
done
for iterations in 2 4 5; do
    dcaps "adenoma-routing-$iterations" --positives adenoma --routing "$iterations"
done
for positives in "${experiments[@]}"; do
    inception "$positives"
done
