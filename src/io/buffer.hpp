#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <new>

namespace gridsieve {

// How far past the end of their text vector code and simdjson may read.
inline constexpr std::size_t read_slack = 512;

// Growable bytes that are not cleared first, with `read_slack` more behind them.
class Buffer {
 public:
  // Makes room for `size` bytes, keeping the first `kept`.
  void reserve(std::size_t size, std::size_t kept = 0) {
    if (bytes_ && size <= capacity_) return;
    const std::size_t capacity = std::max(size, 2 * capacity_);
    Bytes bytes(static_cast<char*>(operator new(capacity + read_slack, alignment)));
    if (kept > 0) std::memcpy(bytes.get(), bytes_.get(), kept);
    bytes_ = std::move(bytes);
    capacity_ = capacity;
  }

  [[nodiscard]] char* data() { return bytes_.get(); }
  [[nodiscard]] const char* data() const { return bytes_.get(); }

  template <class T>
  [[nodiscard]] T* as() {
    return reinterpret_cast<T*>(bytes_.get());
  }
  template <class T>
  [[nodiscard]] const T* as() const {
    return reinterpret_cast<const T*>(bytes_.get());
  }

 private:
  // Reads into memory that is 16 bytes off a cache line take three times as long on Zen 3.
  static constexpr std::align_val_t alignment{64};
  struct Free {
    void operator()(char* bytes) const { operator delete(bytes, alignment); }
  };
  using Bytes = std::unique_ptr<char, Free>;

  Bytes bytes_;
  std::size_t capacity_ = 0;
};

}  // namespace gridsieve
