// What a file has around its text.
#pragma once

#include <string>

#include "system/io/compressor.hpp"

namespace gridsieve {

struct FileWrapping {
  Compressor::Codec codec = nullptr;
  bool has_byte_order_mark = false;  // that of UTF-8
  bool is_utf16 = false;
};

// Of a regular file. Throws Failure if it cannot be opened.
FileWrapping wrapping_of(const std::string& path);

}  // namespace gridsieve
