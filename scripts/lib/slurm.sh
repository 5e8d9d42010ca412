# shellcheck shell=bash
# A Slurm of one node, with all that it keeps in one folder. Run it as root, in network and host
# name spaces of its own: Slurm listens on every address by default, and at best on those of its
# host's name.

slurm_daemons=()

# Usage: await WHAT COMMAND...
await() {
  local deadline=$((SECONDS + 180))
  until "${@:2}"; do
    ((SECONDS < deadline)) || die "gave up waiting for $1"
    sleep 0.2
  done
}

write_slurm_conf() {
  cat <<CONF
ClusterName=quatro
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
# A requeued task waits until its credential has expired.
AuthInfo=socket=$1/munge.socket,cred_expire=5
StateSaveLocation=$1/state
SlurmdSpoolDir=$1/spool
SlurmctldPidFile=$1/slurmctld.pid
SlurmdPidFile=$1/slurmd.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=localhost Default=YES
CONF
}

# Usage: start_daemon FOLDER PROGRAM [ARGUMENT...]
start_daemon() {
  "${@:2}" </dev/null >"$1/$2.log" 2>&1 &
  slurm_daemons=("$!" "${slurm_daemons[@]}")
}

node_is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }

queue_is_empty() { [[ -z $(squeue --noheader) ]]; }

check_loopback_only() {
  local addresses
  addresses=$(ss --no-header --listening --numeric --tcp --udp | awk '{print $5}' | sort | xargs)
  say "listening on $addresses"
  [[ $addresses == "127.0.0.1:6817 127.0.0.1:6818" ]] || die "expected Slurm on loopback, and no more"
}

# Usage: start_slurm FOLDER. Others must be able to enter the folder, or munged refuses it.
start_slurm() {
  [[ $(ip -brief link show up) == "" ]] || die "this needs a network name space of its own"
  hostname localhost
  ip link set lo up
  # With 127.0.0.1 alone, getaddrinfo() takes the machine to have no IPv4.
  ip address add 127.0.0.2/8 dev lo

  export SLURM_CONF=$1/slurm.conf
  write_slurm_conf "$1" >"$SLURM_CONF"
  mkdir "$1/state" "$1/spool"
  mungekey --create --keyfile "$1/munge.key"
  start_daemon "$1" munged --foreground --socket "$1/munge.socket" --key-file "$1/munge.key" \
    --pid-file "$1/munged.pid" --seed-file "$1/munge.seed"
  await munged test -S "$1/munge.socket"
  start_daemon "$1" slurmctld -D
  start_daemon "$1" slurmd -D
  await "the node" node_is_idle
  check_loopback_only
}

stop_slurm() {
  local pid
  # A task would outlive its daemon.
  if ((${#slurm_daemons[@]} == 3)) && scancel --partition=all; then
    (await "the tasks to end" queue_is_empty) || true
  fi
  for pid in "${slurm_daemons[@]}"; do
    if kill "$pid"; then wait "$pid" || true; fi
  done
}
