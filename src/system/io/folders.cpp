#include "system/io/folders.hpp"

#include <filesystem>

#include "system/io/text.hpp"

namespace gridsieve {
namespace {

// Text and numbers take turns, and a longer number is larger.
std::vector<std::pair<std::size_t, std::string_view>> place_of_name(std::string_view name) {
  std::vector<std::pair<std::size_t, std::string_view>> pieces;
  for (bool is_number = false; !name.empty(); is_number = !is_number) {
    std::string_view piece(name.begin(), std::ranges::find(name, !is_number, is_digit));
    name.remove_prefix(piece.size());
    while (is_number && take_start(piece, "0")) continue;
    pieces.emplace_back(is_number ? piece.size() : 0, piece);
  }
  return pieces;
}

// `above` are the folders that hold this one, to which a link may lead back.
void add_files_under(const std::filesystem::path& folder, std::vector<std::filesystem::path> above,
                     std::vector<std::string>& files) {
  std::error_code error;
  const auto is_same = [&](const auto& other) {
    return std::filesystem::equivalent(folder, other, error);
  };
  if (std::ranges::any_of(above, is_same)) return;
  above.push_back(folder);
  std::vector<std::string> names;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    names.push_back(entry->path().filename());
  if (error) return files.push_back(folder);
  for (const std::string& name : names_to_read(names)) {
    const std::filesystem::file_status status = std::filesystem::status(folder / name, error);
    if (std::filesystem::is_directory(status)) {
      add_files_under(folder / name, above, files);
    } else if (!is_description(name) && !std::filesystem::is_other(status)) {
      files.push_back(folder / name);
    }
  }
}

}  // namespace

std::vector<std::string> names_to_read(const std::vector<std::string>& names) {
  std::vector<std::pair<decltype(place_of_name({})), std::string_view>> placed;
  for (const std::string& name : names) {
    if (!contains("._", name[0]) || contains(name, '='))
      placed.emplace_back(place_of_name(name), name);
  }
  std::ranges::sort(placed);
  std::vector<std::string> sorted;
  sorted.reserve(placed.size());
  for (const auto& [place, name] : placed) sorted.emplace_back(name);
  return sorted;
}

bool is_description(std::string_view name) {
  const std::string lower = in_lower_case(name);
  const auto ends = [&](std::string_view end) { return lower.ends_with(end); };
  // A puzzle may be called license_plate.
  constexpr std::array<std::string_view, 7> of_data{".non",  ".nin",   ".xml", ".csv",
                                                    ".json", ".jsonl", ".npy"};
  const bool has_its_start =
      lower.starts_with("readme") || lower.starts_with("license") || lower.starts_with("licence");
  return (has_its_start && std::ranges::none_of(of_data, ends)) || ends(".md") ||
         lower == "dataset_info.json" || lower == "dataset_dict.json" || lower == "state.json";
}

std::vector<std::string> files_at(const std::string& path) {
  if (std::error_code error; path == "-" || !std::filesystem::is_directory(path, error))
    return {path};
  std::vector<std::string> files;
  add_files_under(path, {}, files);
  if (files.empty()) files.push_back(path);
  return files;
}

}  // namespace gridsieve
