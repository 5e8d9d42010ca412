#!/usr/bin/env bash
# Merges the shards that match.sbatch or generate.sbatch left in FOLDER. It needs no Slurm.
#
#   sbatch --dependency=afterany:ARRAY merge.sbatch match|generate FOLDER [MERGE-FLAG...]
#
#SBATCH --job-name=quatro-merge
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --open-mode=append

set -euo pipefail

kind=${1:?match or generate}
# From here the names are short, so that tens of thousands fit on a command line.
cd "${2:?the folder}"

case $kind in
  match) merge=(quatro-match -merge shards/*.jsonl -journal match.jsonl -pgnout match.pgn) ;;
  generate) merge=(quatro-tune merge shards/*.games --out all.games) ;;
  *)
    echo "expected match or generate, not '$kind'" >&2
    exit 2
    ;;
esac
report=$("${merge[@]}" "${@:3}")
echo "$report" | tee "$kind.txt"
