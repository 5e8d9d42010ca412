find_package(nlohmann_json REQUIRED)

quatro_library(quatro_review
  SOURCES engine_review.cc
  LIBRARIES quatro_client quatro_records)

quatro_program(quatro-analyse
  SOURCES csv_report.cc json_report.cc main.cc review_output.cc
  LIBRARIES quatro_flags quatro_review nlohmann_json::nlohmann_json)
