// Only for a program of its own, since it replaces operator new.
#pragma once

namespace gridsieve {

// How many this thread has made.
extern thread_local int allocations;

}  // namespace gridsieve
