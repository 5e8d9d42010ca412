find_package(nlohmann_json REQUIRED)

quatro_library(quatro_match
  SOURCES
    compliance.cc engine_log.cc engine_pool.cc match.cc match_store.cc merge.cc pgn_file.cc
    flags/entrants.cc flags/flag_values.cc flags/flags.cc flags/help.cc journal/fingerprint.cc
    journal/journal.cc journal/journal_header.cc journal/journal_json.cc journal/journal_lines.cc
    journal/shard_journal.cc results/display.cc results/standings.cc results/text_report.cc
  LIBRARIES quatro_play absl::time nlohmann_json::nlohmann_json)

quatro_program(quatro-match SOURCES main.cc LIBRARIES quatro_match)
