#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <new>
#include <utility>

namespace gridsieve {

// How far past the end of their text vector code and simdjson may read.
inline constexpr std::size_t read_slack = 512;

// Growable bytes that are not cleared first, with `read_slack` more behind them.
class Buffer {
 public:
  Buffer() = default;
  Buffer(Buffer&& other) noexcept { *this = std::move(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    bytes_ = std::move(other.bytes_);
    data_ = std::exchange(other.data_, nullptr);
    capacity_ = std::exchange(other.capacity_, 0);
    return *this;
  }

  // Makes room for `size` bytes, keeping the first `kept`.
  void reserve(std::size_t size, std::size_t kept = 0) {
    if (bytes_ && size <= capacity_) {
      if (data_ != bytes_.get())
        std::memcpy(bytes_.get(), std::exchange(data_, bytes_.get()), kept);
      return;
    }
    const std::size_t capacity = std::max(size, 2 * capacity_);
    Bytes bytes(static_cast<char*>(operator new(capacity + read_slack, alignment)));
    if (kept > 0) std::memcpy(bytes.get(), data_, kept);
    bytes_ = std::move(bytes);
    data_ = bytes_.get();
    capacity_ = capacity;
  }

  // Until the next `reserve`, its bytes are these, which it must not change.
  void borrow(const char* bytes) { data_ = const_cast<char*>(bytes); }

  [[nodiscard]] char* data() { return data_; }
  [[nodiscard]] const char* data() const { return data_; }

  template <class T>
  [[nodiscard]] T* as() {
    return reinterpret_cast<T*>(data_);
  }
  template <class T>
  [[nodiscard]] const T* as() const {
    return reinterpret_cast<const T*>(data_);
  }

 private:
  // Reads into memory that is 16 bytes off a cache line can take three times as long.
  static constexpr std::align_val_t alignment{64};
  struct Free {
    void operator()(char* bytes) const { operator delete(bytes, alignment); }
  };
  using Bytes = std::unique_ptr<char, Free>;

  Bytes bytes_;
  char* data_ = nullptr;
  std::size_t capacity_ = 0;
};

}  // namespace gridsieve
