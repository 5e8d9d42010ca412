// A record's `TimeControl` counts in seconds, as PGN's does. PGN4's base time is in minutes.
#pragma once

#include "records/record.h"

namespace quatro {

// A tag of PGN4 as a record holds it: "2+10" is "120+10". A clock that PGN has no way to write,
// such as one with a delay, keeps its words under the name `TimeControl4`.
Tag FromPgn4(const Tag& tag);

// A tag of this record as PGN4 writes it.
Tag ToPgn4(const Tag& tag, const GameRecord& record);

}  // namespace quatro
