# Turns a program's --help into its manual page. Takes the variables `program`, `summary`, `version`,
# `date`, `siblings` (all the programs) and `page` (its page under docs/).
#
# It goes by the layout that the programs share, in which two spaces part a term from its text:
#
#   Usage: PROGRAM ...                  the synopsis
#   PROGRAM COMMAND ...  Text           a subcommand, with its flags below
#   Heading, and more                   a line with a list right below it
#     -flag VALUE  text                 an entry, as is each line under "Commands:"
#         key=VALUE  text               an entry within an entry
#                  more text
#     PROGRAM ...                       an example

function escaped(text) {
  gsub(/\\/, "\\e", text)
  gsub(/-/, "\\-", text)
  gsub(/"/, "\\(dq", text)
  return text ~ /^[.']/ ? "\\&" text : text
}

# Bold for what is typed as it stands, and italics for what is filled in.
function term(text,    out, word) {
  for (out = ""; match(text, /[-A-Za-z][-A-Za-z0-9]*/); text = substr(text, RSTART + RLENGTH)) {
    word = substr(text, RSTART, RLENGTH)
    out = out escaped(substr(text, 1, RSTART - 1))
    out = out (word ~ /^[A-Z]/ ? "\\fI" : "\\fB") escaped(word) "\\fR"
  }
  return out escaped(text)
}

function put(text) { body = body text "\n" }

function leave_inner_list() {
  if (inner) put(".RE")
  inner = 0
}

function start_section(title) {
  leave_inner_list()
  if (title != section) put(".SH \"" title "\"")
  section = title
}

function add_synopsis(text) { synopsis = synopsis (synopsis ? ".br\n" : "") term(text) "\n" }

# Several keys may share a line, and its text.
function put_entry(line,    parts, count, head, i) {
  count = split(line, parts, /  +/)
  head = parts[1]
  for (i = 2; i <= count && parts[i] ~ /^[a-z][A-Za-z.]*=/; i++) head = head ", " parts[i]
  put(".TP\n" term(head))
  for (; i <= count; i++) put(escaped(parts[i]))
  if (line ~ /^--?help, --?version$/) put("print this help, or the version")
}

function put_subcommand(line,    parts, words) {
  split(line, parts, /  +/)
  split(parts[1], words, " ")
  add_synopsis(parts[1])
  start_section("COMMANDS")
  put(".SS " escaped(words[2]) "\n" term(parts[1]) "\n.PP\n" escaped(parts[2]))
}

function put_heading(line,    comma) {
  sub(/:$/, "", line)
  comma = index(line, ",")
  start_section(toupper(comma ? substr(line, 1, comma - 1) : line))
  if (comma) put(toupper(substr(line, comma + 2, 1)) escaped(substr(line, comma + 3)) ".")
}

function put_line(line, before, after,    indent) {
  indent = match(line, /[^ ]/) - 1
  line = substr(line, indent + 1)
  if (sub(/^Usage: /, "", line)) {
    add_synopsis(line)
  } else if (indent == 0 && line ~ "^" program " [a-z]+ [^a-z]") {
    put_subcommand(line)
  } else if (indent == 0 && before == "" && (after ~ /^ / || line == "Commands:")) {
    put_heading(line)
  } else if (indent == 0 && section == "COMMANDS" && line ~ /  /) {
    put_entry(line)
  } else if (indent == 0) {
    if (before == "") start_section(line ~ /^Exits / ? "EXIT STATUS" : section == "DESCRIPTION" ? section : "NOTES")
    put((before == "" ? ".PP\n" : "") escaped(line))
  } else if (indent == 2 && index(line, program " ") == 1) {
    put(".IP\n" term(line))
  } else if (indent == 2) {
    if (section == "DESCRIPTION") start_section("OPTIONS")
    leave_inner_list()
    put_entry(line)
  } else if (indent <= 8) {
    if (!inner) put(".RS")
    inner = 1
    put_entry(line)
  } else {
    put((line ~ /^[A-Z]/ ? ".br\n" : "") escaped(line))
  }
}

{ lines[NR] = $0 }

END {
  if (NR == 0) exit 1
  start_section("DESCRIPTION")
  for (n = 1; n <= NR; n++) if (lines[n] != "") put_line(lines[n], lines[n - 1], lines[n + 1])
  if (body ~ / \([0-9]/) {
    start_section("NOTES")
    put(".PP\nThe parentheses in an option's text hold its default.")
  }
  if (!synopsis) add_synopsis(program " OPTION...")

  start_section("SEE ALSO")
  count = split(siblings, names, " ")
  for (n = 1; n <= count; n++) if (names[n] != program) put(".BR " escaped(names[n]) " (1),")
  put("and the full manual:\n.I share/doc/quatro/docs/" page "\nunder the prefix, which is\n.I /usr\nfor the Debian package.")

  printf ".TH %s 1 %s \"Quatro %s\" \"User Commands\"\n.nh\n.ad l\n", escaped(toupper(program)), date, version
  printf ".SH NAME\n%s \\- %s\n.SH SYNOPSIS\n%s%s", escaped(program), summary, synopsis, body
}
