find_package(nlohmann_json REQUIRED)

quatro_library(quatro_match
  SOURCES
    append_file.cc compliance.cc display.cc engine_log.cc entrants.cc fingerprint.cc
    flag_values.cc flags.cc game_table.cc help.cc journal.cc journal_header.cc journal_json.cc journal_lines.cc
    match.cc match_store.cc merge.cc pgn_file.cc shard_journal.cc standings.cc tables.cc
  LIBRARIES quatro_play absl::time nlohmann_json::nlohmann_json)

quatro_program(quatro-match SOURCES main.cc LIBRARIES quatro_match)
