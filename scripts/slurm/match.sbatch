#!/usr/bin/env bash
# One shard of a match. A task that is requeued goes on from its journal.
#
#   sbatch --array=1-SHARDS match.sbatch SHARDS FOLDER QUATRO-MATCH-FLAG...
#
#SBATCH --job-name=quatro-match
#SBATCH --ntasks=1
#SBATCH --requeue
#SBATCH --open-mode=append

set -euo pipefail

# The array's own size will not do, since a part of it may be submitted again.
shards=${1:?the number of shards} folder=${2:?the folder}
shard=${SLURM_ARRAY_TASK_ID:?submit this with --array}

mkdir -p "$folder/shards"
exec quatro-match -concurrency "${SLURM_CPUS_PER_TASK:-1}" "${@:3}" \
  -shard "$shard/$shards" -journal "$folder/shards/$shard.jsonl"
