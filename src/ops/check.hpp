#pragma once

#include "ops/output.hpp"
#include "ops/summary.hpp"
#include "pipeline/config.hpp"

namespace gridsieve {

// What a reporter makes of one chunk.
struct Page {
  std::string text;
  std::vector<std::string> findings;  // lines that may or may not be shown
};

// Puts verdicts into words. Each of its parts may be left empty.
struct Reporter {
  bool needs_verdicts = true;
  bool names_malformed = false;  // if not, the observer is told of them
  // Parallel. The chunk is judged, and the page is empty.
  std::function<void(const Chunk& chunk, Page& page)> render;
  // In input order, before the page's text is written. Returns whether to go on.
  std::function<bool(const Chunk& chunk, Page& page)> edit;
  // The text that ends the report.
  std::function<std::string(const Summary& summary)> conclude;
};

// Judges every record, and writes what the reporter makes of them.
Summary check(const Config& config, Source& source, const Reporter& reporter,
              const Destination& destination, Observer& observer);

}  // namespace gridsieve
