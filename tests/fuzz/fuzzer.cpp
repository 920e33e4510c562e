// The libFuzzer driver. FUZZ_FORMATS names the formats of a target.
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "fuzz/properties.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const formats = std::getenv("FUZZ_FORMATS");
  const std::string broken = gridsieve::broken_property({reinterpret_cast<const char*>(data), size},
                                                        formats != nullptr ? formats : "");
  if (!broken.empty()) throw std::logic_error("no longer true: " + broken);
  return 0;
}
