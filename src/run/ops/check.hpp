#pragma once

#include "run/ops/output.hpp"
#include "run/ops/summary.hpp"
#include "run/pipeline/config.hpp"

namespace gridsieve {

// What a reporter makes of one chunk.
struct Page {
  std::string text;
  struct Finding {
    std::string line;
    std::string cause;  // of a malformed record
  };
  std::vector<Finding> findings;  // they may or may not be shown
};

// Puts verdicts into words. Each of its parts may be left empty.
struct Reporter {
  bool needs_verdicts = true;
  bool names_malformed = false;       // if not, the observer is told of them
  bool leaves_out_like_ones = false;  // of those that it names, so the observer is told their count
  // If the text is records: what surrounds those of an input.
  std::function<Envelope(const Reader& reader)> envelope;
  // Parallel. The chunk is judged, and the page is empty.
  std::function<void(const Chunk& chunk, Page& page)> render;
  // In input order, before the page's text is written. Returns whether to go on.
  std::function<bool(const Chunk& chunk, Page& page)> edit;
  // The text that ends the report.
  std::function<std::string(const Summary& summary)> conclude;
};

// It renders and edits for both, and is otherwise the first.
Reporter joined(Reporter first, const Reporter& second);

// Judges every record, and writes what the reporter makes of them.
Summary check(const Config& config, Source& source, const Reporter& reporter,
              const Destination& destination, Observer& observer);

}  // namespace gridsieve
