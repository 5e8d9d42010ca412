# Writes OUTPUT, the source of FindPageFile(), with the text of every file under PAGE.

file(GLOB_RECURSE paths RELATIVE ${PAGE} ${PAGE}/*)
set(lookups "")
foreach(path IN LISTS paths)
  file(READ ${PAGE}/${path} text)
  string(APPEND lookups "  if (path == \"/${path}\") return R\"quatro_page(${text})quatro_page\";\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"gui/native/page_files.h\"

std::optional<std::string_view> quatro::gui::FindPageFile(std::string_view path) {  // NOLINT
${lookups}  return std::nullopt;
}
")
