#pragma once

#include <gmock/gmock.h>

#include "core/simd/dispatch.hpp"

namespace gridsieve {

// A test that runs on each back end, and is reported as skipped for those that the processor lacks.
class EveryBackEnd : public testing::TestWithParam<Isa> {
 protected:
  void SetUp() override {
    if (!available(isa())) GTEST_SKIP() << "this processor cannot run " << name(isa());
  }
  static Isa isa() { return GetParam(); }
};

#if defined(__aarch64__)
inline const auto back_ends = testing::Values(Isa::scalar, Isa::neon);
#else
inline const auto back_ends = testing::Values(Isa::scalar, Isa::sse4, Isa::avx2, Isa::avx512);
#endif

inline std::string back_end_name(const testing::TestParamInfo<Isa>& info) {
  return std::string(name(info.param));
}

}  // namespace gridsieve
