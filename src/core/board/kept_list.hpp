#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <utility>
#include <vector>

namespace gridsieve {

// A list whose items keep their memory when they leave it, so that filling it again allocates
// nothing. An item that comes back still has what it had.
template <class Item>
class KeptList {
 public:
  KeptList() = default;
  KeptList(const KeptList& other) : items_(other.begin(), other.end()), size_(other.size_) {}
  KeptList(KeptList&& other) noexcept { *this = std::move(other); }
  KeptList& operator=(const KeptList& other) {
    if (this == &other) return *this;
    resize(other.size_);
    std::copy(other.begin(), other.end(), begin());
    return *this;
  }
  KeptList& operator=(KeptList&& other) noexcept {
    items_.swap(other.items_);
    size_ = std::exchange(other.size_, 0);
    return *this;
  }

  Item& add() {
    resize(size_ + 1);
    return items_[size_ - 1];
  }
  void resize(std::size_t size) {
    if (size > items_.size()) items_.resize(size);
    size_ = size;
  }
  void clear() { size_ = 0; }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  Item& operator[](std::size_t index) { return items_[index]; }
  const Item& operator[](std::size_t index) const { return items_[index]; }
  [[nodiscard]] const Item& at(std::size_t index) const {
    if (index >= size_) throw std::out_of_range("gridsieve: the list has no such item");
    return items_[index];
  }
  Item* begin() { return items_.data(); }
  Item* end() { return items_.data() + size_; }
  [[nodiscard]] const Item* begin() const { return items_.data(); }
  [[nodiscard]] const Item* end() const { return items_.data() + size_; }

 private:
  std::vector<Item> items_;
  std::size_t size_ = 0;
};

}  // namespace gridsieve
