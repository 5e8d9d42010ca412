#!/usr/bin/env bash
# One shard of a file of training games. A task that is requeued goes on from its file.
#
#   sbatch --array=1-SHARDS generate.sbatch SHARDS FOLDER QUATRO-TUNE-GENERATE-FLAG...
#
#SBATCH --job-name=quatro-generate
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --open-mode=append

set -euo pipefail

# The array's own size will not do, since a part of it may be submitted again.
shards=${1:?the number of shards} folder=${2:?the folder}
shard=${SLURM_ARRAY_TASK_ID:?submit this with --array}
shift 2

# Left to itself, it would take every core of the node.
[[ " $* " =~ \ --threads[\ =] ]] || set -- --threads "${SLURM_CPUS_PER_TASK:-1}" "$@"

mkdir -p "$folder/shards"
exec quatro-tune generate "$@" --shard "$shard/$shards" --out "$folder/shards/$shard.games"
