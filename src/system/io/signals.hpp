// What must not outlive a run that a signal ends.
#pragma once

#include <sys/types.h>

namespace gridsieve {

// Makes the signals that end a program clean up first, and a file size limit a failed write.
// Only the program calls this.
void handle_signals();

// The path must stay as it is until it is forgotten.
void remove_on_signal(const char* path);
void forget_on_signal(const char* path);

// The process group to kill, or 0 for none.
void kill_on_signal(pid_t group);

}  // namespace gridsieve
