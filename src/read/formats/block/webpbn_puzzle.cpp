// pugixml loads no DTD, and expands no entity but XML's own five.
#include "read/formats/block/webpbn_puzzle.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>

#include "read/spelling/run_lists.hpp"
#include "read/spelling/spell.hpp"
#include "read/spelling/spellings.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

constexpr int deepest_xml = 32;

struct DepthLimit : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& /*node*/) override { return depth() < deepest_xml; }
};

std::string_view attribute_of(pugi::xml_node node, const char* name, const char* usual = "") {
  return node.attribute(name).as_string(usual);
}

class WebpbnParser : public MultilineParser {
 public:
  using MultilineParser::MultilineParser;

 private:
  bool read(std::string_view& record) override {
    record_ = record;
    builder_.passed_over_text = true;
    if (trim(record).starts_with("<!ENTITY"))
      return builder_.fail("entities are not expanded. Write out their text, and remove this.");
    const pugi::xml_parse_result result = document_.load_buffer(
        record.data(), record.size(), pugi::parse_default, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (DepthLimit limit; !document_.traverse(limit))
      return builder_.fail(
          fmt::format("the XML is nested more than {} deep, which is the limit.", deepest_xml));
    if (!result)
      return builder_.fail(
          fmt::format("the XML is damaged or cut off: {}.", in_lower_case(result.description())),
          record.data() + result.offset);
    const pugi::xml_node puzzle = document_.first_child();
    if (std::string_view(puzzle.name()) != "puzzle" || puzzle != document_.last_child())
      return refuse(puzzle, "this is in no <puzzle>.");
    if (const std::string_view type = attribute_of(puzzle, "type", "grid"); type != "grid")
      return refuse(puzzle,
                    "the puzzle's type is " + in_quotes(type) + ", and only a grid can be judged.");
    return take_colours(puzzle) && read_clues_and_goal(puzzle);
  }

  bool refuse(pugi::xml_node node, std::string_view why) {
    return builder_.fail(why, record_.data() + std::max<std::ptrdiff_t>(node.offset_debug(), 0));
  }

  bool take_colours(pugi::xml_node puzzle) {
    const std::string_view background = attribute_of(puzzle, "backgroundcolor", "white");
    usual_colour_ = attribute_of(puzzle, "defaultcolor", "black");
    ink_ = {};
    letters_ = {'.', 'X'};
    for (const pugi::xml_node colour : puzzle.children("color")) {
      const std::string_view name = attribute_of(colour, "name");
      if (name != background && !is_ink(name)) return refuse(colour, words_on_colours);
      if (const std::string_view letter = attribute_of(colour, "char"); letter.size() == 1)
        letters_[name != background ? 1 : 0] = letter[0];
    }
    return true;
  }

  bool is_ink(std::string_view colour) {
    if (ink_.empty()) ink_ = colour;
    return ink_ == colour;
  }

  bool read_clues_and_goal(pugi::xml_node puzzle) {
    std::array<pugi::xml_node, 3> parts;
    constexpr std::array<std::string_view, 3> types{"rows", "columns", "goal"};
    for (const pugi::xml_node child : puzzle.children()) {
      const std::string_view name = child.name();
      const std::string_view type = attribute_of(child, "type", name == "solution" ? "goal" : "");
      if (name != "clues" && (name != "solution" || type != "goal")) continue;
      const std::size_t place = std::ranges::find(types, type) - types.begin();
      if (place == types.size() || !parts[place].empty())
        return refuse(child, "a puzzle has its rows once, its columns once, and one goal at most.");
      parts[place] = child;
    }
    const auto [rows, columns, goal] = parts;
    if (rows.empty() && columns.empty() && !goal.empty())
      return read_image(goal) ? accept_picture()
                              : refuse(goal, "the puzzle has no clues, and its image is no grid.");
    if (rows.empty() || columns.empty())
      return builder_.fail(fmt::format("the puzzle lacks its {}.", types[rows.empty() ? 0 : 1]));
    if (!take_list(rows, lists_[0]) || !take_list(columns, lists_[1]) ||
        !read_run_lists(builder_, lists_[0].lines, lists_[1].lines, parsed_.grid) || !accept_grid())
      return false;
    if (!goal.empty()) accept_solution(read_image(goal), image_text_);
    return true;
  }

  struct List {
    std::string text;
    std::vector<std::string_view> lines;
  };

  bool take_list(pugi::xml_node clues, List& list) {
    list.text.clear();
    for (const pugi::xml_node line : clues.children()) {
      if (std::string_view(line.name()) != "line")
        return refuse(line, "<clues> holds only <line>.");
      for (const pugi::xml_node count : line.children()) {
        const std::string_view run = trim(count.child_value());
        if (std::string_view(count.name()) != "count" ||
            count.first_child() != count.last_child() || !parse_number<unsigned>(run))
          return refuse(count, "a <line> holds only <count>, each with one number.");
        if (!is_ink(attribute_of(count, "color", usual_colour_.data())))
          return refuse(count, words_on_colours);
        list.text.append(run) += ',';
      }
      list.text += '\n';
    }
    list.lines.clear();
    for (std::string_view rest = list.text; !rest.empty();)
      list.lines.push_back(take_until(rest, '\n'));
    return true;
  }

  // Each row stands between bars.
  bool read_image(pugi::xml_node goal) {
    image_text_ = goal.child_value("image");
    std::erase_if(image_text_, is_space);
    Board& image = parsed_.solution;
    solution_builder_.start(image);
    for (std::string_view rest = image_text_; !rest.empty();) {
      if (!take_start(rest, "|") || !contains(rest, '|')) return false;
      for (const char cell : take_until(rest, '|')) {
        if (std::ranges::count(letters_, cell) == 0 ||
            !solution_builder_.add(cell == letters_[1] ? Symbol::one : Symbol::blank))
          return false;
      }
      if (!solution_builder_.end_row()) return false;
    }
    return solution_builder_.finish();
  }

  pugi::xml_document document_;
  std::string_view record_;
  std::string_view usual_colour_;  // a zero byte ends it
  std::string_view ink_;
  std::array<char, 2> letters_{};  // of the background, and of the ink
  std::array<List, 2> lists_;
  std::string image_text_;
};

}  // namespace

std::unique_ptr<Parser> make_webpbn_parser(const Reader& reader) {
  return std::make_unique<WebpbnParser>(reader);
}

void spell_webpbn_puzzle(const ParsedRecord& parsed, std::string& out) {
  const bool has_goal = marks_to_write(parsed, "webpbn") != nullptr;
  out +=
      "<puzzle type=\"grid\" defaultcolor=\"black\">\n"
      "<color name=\"white\" char=\".\">fff</color>\n"
      "<color name=\"black\" char=\"X\">000</color>\n";
  for (const int part : {1, 0}) {
    const Board& lines = parsed.grid.parts[part];
    out += fmt::format("<clues type=\"{}\">\n", parsed.shape.kind->parts[part].fields[0]);
    auto run = lines.clues.begin();
    for (int line = 0; line < lines.size.rows; ++line) {
      out += "<line>";
      for (int left = count_bits(lines.clue_cells[line]); left > 0; --left)
        out.append("<count>").append(fmt::format_int(*run++).c_str()) += "</count>";
      out += "</line>\n";
    }
    out += "</clues>\n";
  }
  if (has_goal) {
    std::string rows;
    spell_rows(parsed.solution, {.blanks = ".", .colours = ".X"}, {}, rows);
    out += "<solution type=\"goal\"><image>\n";
    for (std::string_view rest = rows; !rest.empty();)
      out += fmt::format("|{}|\n", take_until(rest, '\n'));
    out += "</image></solution>\n";
  }
  out += "</puzzle>\n";
}

}  // namespace gridsieve
