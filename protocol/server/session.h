#pragma once

#include <string>

#include "protocol/server/options.h"
#include "protocol/server/output.h"
#include "protocol/server/request.h"
#include "protocol/server/search_thread.h"

namespace quatro {

// What lasts from one command to the next. When it ends, a search is let finish, or is stopped if
// it would not.
struct Session {
  Output& output;
  bool can_be_stopped = true;  // False on the command line, where a search must have a limit.
  EngineState engine;
  SearchThread search_thread;  // Last, so that a search ends before what it uses.
};

// Carries out a command on the caller's thread; only a search goes on beside it. Returns false if
// the command was refused.
bool Execute(const Request& request, Session& session);

// A line for each command, without the last line break.
std::string CommandHelp();

}  // namespace quatro
