#include <fcntl.h>
#include <unistd.h>

#include <new>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "front/cli/commands.hpp"
#include "front/report/console.hpp"
#include "system/io/failure.hpp"
#include "system/io/signals.hpp"

namespace gridsieve {
namespace {

void add_commands(const Flags& program) {
  for (const auto add :
       {add_audit, add_check, add_score, add_filter, add_repair, add_dedupe, add_split, add_convert,
        add_solve, add_generate, add_show, add_classic, add_hidden_cell, add_info}) {
    add(program);
  }
}

// A closed standard stream would lend its number to the next file opened. Each is filled with one
// that is open the wrong way, so that using it still fails.
void occupy_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

// Each input has buffers of its own. If their pages went back to the system after every small file,
// all the other threads would be interrupted for that.
void keep_freed_memory() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 2 << 20);
  mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
}

}  // namespace
}  // namespace gridsieve

int main(int argc, char** argv) {
  using namespace gridsieve;
  occupy_standard_streams();
  keep_freed_memory();
  handle_signals();
  try {
    return run_command_line(argc, argv, add_commands);
  } catch (const ClosedPipe&) {
    return exit_error;
  } catch (const std::bad_alloc&) {
    print_error("out of memory. Use fewer --threads or smaller inputs, or allow the program more.");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return exit_error;
}
