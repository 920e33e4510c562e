// The whole program on cached files, beside wc, cat, sort, zstd, simdjson and a bare read.
#include <filesystem>
#include "file_tools.hpp"

namespace gridsieve::bench {
namespace {

// The rows below the header are repeated.
File table_of(std::string name, const std::string& command, std::string flags,
              std::uint64_t bytes) {
  const auto path = [=] {
    const std::string once = corpus(command);
    return corpus("head -n 1 '" + once + "'; for i in $(seq " +
                  std::to_string(1 + bytes / std::filesystem::file_size(once)) +
                  "); do tail -n +2 '" + once + "'; done");
  };
  return {std::move(name), path, std::move(flags)};
}

// Records that have something ordinary besides their grids. extras.py says what.
void add_extras() {
  const std::uint64_t bytes = corpus_bytes() / 10;
  for (const std::string extra :
       {"chinese",     "chinese-raw", "chinese-csv", "russian",  "russian-raw", "russian-csv",
        "greek",       "greek-raw",   "greek-csv",   "seed",     "wide",        "nan",
        "tokens",      "floats",      "objects",     "keys",     "third",       "holding",
        "where",       "where-csv",   "reals",       "truths",   "empties",     "circles",
        "circles-raw", "python",      "quoted-csv",  "numbered", "named",       "hex",
        "document",    "indented",    "words",       "uuid",     "messages",    "inner",
        "tokens-csv",  "objects-csv", "keys-csv",    "third-csv"}) {
    const bool is_document = extra == "document" || extra == "indented";
    const int count = is_smoke_run() ? 50 : is_document ? 200'000 : 5'000;
    const std::string command = "/usr/bin/python3 -B '" SOURCE_DIR "/bench/extras.py' " + extra +
                                " " + std::to_string(count);
    const std::string flags =
        std::string("--require consistent") + (extra.starts_with("where") ? " --where level=easy"
                                               : extra.starts_with("circles") ? " --symbols ○●."
                                                                              : "");
    const File file = extra.ends_with("-csv")
                          ? table_of("extra-" + extra, command, flags, bytes)
                          : file_of("extra-" + extra, command, flags, is_document ? 0 : bytes);
    add_command(file, "wc", "wc -l \"$F\"");
    add_command(file, "check-1", "gridsieve check -q \"$F\" --threads 1 " + flags);
  }
}

// Each format is written from the lines that it can hold.
void add_conversions() {
  const std::uint64_t bytes = corpus_bytes() / 10;
  const auto add_formats = [](const File& file, std::initializer_list<std::string> formats) {
    const std::string input = " -q \"$F\" --threads 1 ";
    add_command(file, "check-1", "gridsieve check" + input + file.flags);
    const std::string convert = "gridsieve convert" + input +
                                (file.flags.starts_with("--kind") ? file.flags : "") +
                                " >/dev/null --to ";
    for (const std::string& format : formats) add_command(file, "to-" + format, convert + format);
  };
  const std::string consistent = "--require consistent";
  const std::string pairs = shuffled("csv") + " | gridsieve convert -q --to lines";
  add_formats(file_of("convert-grids", shuffled("lines"), "", bytes),
              {"lines", "blocks", "classic", "csv", "jsonl", "json", "unruly", "task"});
  add_formats(file_of("convert-pairs", pairs, consistent, bytes),
              {"lines", "csv", "jsonl", "json", "task"});
  add_formats(file_of("convert-puzzles", pairs + " --only puzzle", consistent, bytes),
              {"blocks", "classic", "unruly"});
  add_formats(file_of("convert-nurikabe", pool("--kind nurikabe --size 10", 5'000),
                      "--kind nurikabe", bytes / 2),
              {"lines", "blocks", "csv", "jsonl", "puzzlink", "pzprv3"});
}

// Files as people keep them: sizes shuffled, among ids, titles and other fields.
void add_real_corpora() {
  const std::uint64_t bytes = corpus_bytes() * 3 / 10;
  const std::string consistent = "--require consistent";
  for (const std::string spelling : {"lines", "blocks"})
    add_checks(file_of("real-" + spelling, shuffled(spelling), "", bytes));
  for (const std::string spelling : {"csv", "csv-quoted"})
    add_checks(table_of("real-" + spelling, shuffled(spelling), consistent, bytes));
  for (const std::string spelling : {"packed", "spaced", "nested", "compact", "minus-one",
                                     "underscore", "prompt", "in-string"}) {
    const File file = file_of("real-" + spelling, shuffled(spelling), consistent, bytes);
    add_checks(file);
    add_on(file, "simdjson", bare_simdjson);
  }
  for (const std::string type : {"int8", "int64"}) {
    const std::string save =
        " | /usr/bin/python3 -c \"import sys, numpy as n; a = "
        "(n.frombuffer(sys.stdin.buffer.read().replace(bytes([10]), b''), 'i1') - 48).astype('" +
        type + "'); n.save(sys.stdout.buffer, n.tile(a, 1 + " + std::to_string(bytes) +
        " // a.nbytes).reshape(-1, 14, 14))\"";
    add_checks(file_of("npy-" + type, pool("--size 14") + save, "", 0));
  }
}

// Each sort of Tango record, beside Binario's of the same sizes.
void add_tango() {
  for (const std::string kind : {"binario", "tango"}) {
    const std::string flags = "--kind " + kind;
    const auto lines = [&](const std::string& name, const std::string& command,
                           std::uint64_t share) {
      const File file = file_of(kind + "-" + name, command, flags, corpus_bytes() / share);
      add_command(file, "check-1", "gridsieve check -q \"$F\" --threads 1 " + flags);
    };
    for (const std::string side : {"6", "14"}) {
      lines("grids-" + side, pool(flags + " --size " + side), 5);
      lines("pairs-" + side, pool(flags + " --puzzles --size " + side, 5'000), 10);
    }
    const std::string each_side =
        "for side in 6 8 10 12 14; do " + pool(flags + " --size $side", 2'000);
    const std::string shuffle =
        "; done | /usr/bin/python3 -c 'import random, sys; lines = list(sys.stdin); "
        "random.Random(1).shuffle(lines); sys.stdout.writelines(lines)'";
    lines("grids-shuffled", each_side + shuffle, 5);
    lines("pairs-shuffled", each_side + " --puzzles" + shuffle, 10);
  }
}

void add_replies() {
  const std::string script = "/usr/bin/python3 '" SOURCE_DIR "/bench/replies.py' ";
  File replies = file_of("replies", script + (is_smoke_run() ? "make 10" : "make 5000"),
                         "--solution-field output", corpus_bytes() / 5);
  replies.command = "score";
  add_command(replies, "score", "gridsieve score -q --threads 1 --solution-field output \"$F\"");
  add_command(replies, "python", script + "verify \"$F\"");
  add_on(replies, "simdjson", bare_simdjson);
}

}  // namespace

void add_file_benchmarks() {
  const std::string grids = pool("--size 14");
  const std::string pairs = pool("--size 14 --puzzles", 5'000);
  const std::string consistent = "--require consistent";
  const File lines = file_of("lines", grids);
  const File faulty = file_of("faulty", pool("--size 14 --faulty 0.5"));
  const File jsonl = file_of(
      "jsonl", pairs + " | awk '{print $0, NR}' | gridsieve convert --to jsonl", consistent);
  const File zst{"zst", [=] { return corpus("zstd -c '" + lines.path() + "'"); }, consistent};
  for (const File& file :
       {lines, faulty, jsonl, zst, file_of("tenth", grids, "", corpus_bytes() / 10),
        file_of("lines6", pool("--size 6")),
        file_of("blocks", grids + " --to blocks | sed 's/./& /g; s/ $//'"),
        file_of("classic", grids + " --to classic"), file_of("crlf", grids + " | sed 's/$/\\r/'"),
        file_of("pairs", pairs, consistent),
        file_of("labelled", grids + " | awk '{print $0, \"generated/number\" NR}'"),
        file_of("masks", grids + " --to masks", "--format masks --size 14", corpus_bytes() / 4),
        file_of("nurikabe", pool("--kind nurikabe --size 10", 5'000), "--kind nurikabe",
                corpus_bytes() / 10),
        file_of("proofs", pool("--size 14 --minimal", 2'000), "", corpus_bytes() / 100)}) {
    add_checks(file);
  }
  add_real_corpora();
  add_extras();
  add_conversions();
  add_tango();
  add_replies();
  add_on(lines, "read", bare_read);
  add_on(jsonl, "simdjson", bare_simdjson);
  add_command(zst, "zstd", "zstd -qt < \"$F\"");
  add_command(faulty, "cat", "cat \"$F\" | cat | cat >/dev/null");
  add_command(faulty, "filter", "cat \"$F\" | gridsieve filter -q | cat >/dev/null");

  const File small = file_of("small", pool("--size 14", 100), "", 0);
  add_command(small, "wc", "wc -l \"$F\"", 50);
  add_command(small, "check", "gridsieve check -q \"$F\"", 50);

  const File distinct = file_of("distinct", pool("--size 14", 10'000'000), "", 0);
  add_command(distinct, "sort", "LC_ALL=C sort -u \"$F\" >/dev/null");
  add_command(distinct, "dedupe", with_peak_memory("gridsieve dedupe -q \"$F\""));
}

}  // namespace gridsieve::bench
