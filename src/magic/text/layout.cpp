#include "layout.hpp"

#include <algorithm>
#include <array>

#include "maximin/internal/letters.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/text.hpp"

namespace maximin::cards {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view heading_dash = " — ";

/// The first words of the headings that are part of the rules.
constexpr auto meaningful_headings = std::to_array<std::string_view>(
    {"max",       "solved", "to",    "exhaust", "boast",    "power-up", "forecast",  "companion", "partner",
     "prototype", "visit",  "prize", "when",    "whenever", "at",       "choose",    "i",         "ii",
     "iii",       "iv",     "v",     "vi",      "suspend",  "awaken",   "reinforce", "∞"});

/// `line` with straight quotation marks and without what stands in parentheses.
std::string plain_line(std::string_view line) {
  std::string kept;
  int depth = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string_view rest = line.substr(i);
    if (line[i] == '(') {
      if (depth++ == 0 && kept.ends_with(' ')) kept.pop_back();
    } else if (depth > 0) {
      depth -= line[i] == ')' ? 1 : 0;
    } else if (rest.starts_with("’") || rest.starts_with("“") || rest.starts_with("”")) {
      kept += rest.starts_with("’") ? '\'' : '"';
      i += std::string_view("’").size() - 1;
    } else {
      kept += line[i] == '\t' ? ' ' : line[i];
    }
  }
  return std::string(trim_spaces(kept));
}

/// What the text may call the card, longest first. A legend has a short name, which is some start of its full one.
std::vector<std::string> names_of(const Face& face) {
  constexpr std::size_t longest_short_name = 40;
  std::vector<std::string> names{plain_line(face.name), "CARDNAME"};
  const std::string name = names[0].substr(names[0].starts_with("A-") ? 2 : 0);  // Arena's rebalanced cards
  names.push_back(name);
  if (face.type_line.find("Legendary") == nowhere) return names;
  for (std::size_t end = std::min(name.size(), longest_short_name); end-- > 1;) {
    if (name[end] != ' ' && name[end] != ',') continue;
    const std::string start = name.substr(0, end);
    // "Sliver" on Sliver Queen is the creature type.
    const bool is_type = subtype_in(lower_case(start)) && name[end] != ',';
    if (!start.ends_with(',') && start != "The" && !is_type) names.push_back(start);
  }
  return names;
}

bool joins_words(std::string_view text, std::size_t at) {
  const auto in_word = [](char c) { return is_latin_letter(c) || is_digit(c) || c == '-'; };
  return at > 0 && at < text.size() && in_word(text[at - 1]) && in_word(text[at]);
}

/// `line` with `~` for the card's names. Within quotes, `~` is whatever has the quoted ability, so there a card that
/// gives it to another object gets a word of its own, which no rule reads.
std::string without_names(std::string_view line, const std::vector<std::string>& names) {
  // A keyword may be a name too.
  if (line.find_first_of(" .") == nowhere) return std::string(line);
  std::string result;
  bool in_quotes = false;
  for (std::size_t at = 0; at < line.size();) {
    const auto name = std::ranges::find_if(names, [&](const std::string& each) {
      return !each.empty() && line.substr(at).starts_with(each) && !joins_words(line, at) &&
             !joins_words(line, at + each.size());
    });
    // A card may bear the name of the keyword action with which it starts: "Regenerate target creature."
    if (name != names.end() && !line.substr(at + name->size()).starts_with(" target")) {
      result += in_quotes ? "~giver" : "~";
      at += name->size();
    } else {
      in_quotes ^= line[at] == '"';
      result += line[at++];
    }
  }
  return result;
}

/// `line` after a heading such as "Landfall — ".
std::string without_heading(std::string_view line) {
  constexpr std::string_view bullet = "• ";
  if (line.starts_with(bullet)) return std::string(bullet) + without_heading(line.substr(bullet.size()));
  const std::size_t dash = line.find(heading_dash);
  const std::string_view heading = line.substr(0, dash);
  const std::string first = lower_case(heading.substr(0, heading.find_first_of(" ,")));
  // "I" is no chapter where more words follow.
  const bool is_a_sentence = first == "i" && heading.starts_with("I ");
  const bool is_name = dash != nowhere && heading.find_first_of(":{\"+") == nowhere &&
                       std::ranges::count(heading, ' ') < 6 &&
                       (is_a_sentence || std::ranges::find(meaningful_headings, first) == meaningful_headings.end());
  return std::string(is_name ? line.substr(dash + heading_dash.size()) : line);
}

/// The counts of `2-6` or `7+`.
std::optional<Tier> tier_in(std::string_view range, std::string counter) {
  const std::size_t joint = range.find_first_of("-+");
  const std::optional<int> least = joint == nowhere ? std::nullopt : number_in(range.substr(0, joint));
  if (!least) return std::nullopt;
  const std::optional<int> most = range.substr(joint) == "+" ? combat::max_number : number_in(range.substr(joint + 1));
  return most ? std::optional(Tier{std::move(counter), *least, *most}) : std::nullopt;
}

/// Takes a heading such as `LEVEL 2-6` or `8+ | ` off `line`.
std::optional<Tier> take_tier(std::string_view& line, const Face& face) {
  std::optional<Tier> tier;
  std::size_t length = line.size();
  if (line.starts_with("LEVEL ")) {
    tier = tier_in(line.substr(line.find(' ') + 1), "level");
  } else if (line.starts_with("STATION ")) {
    tier = tier_in(line.substr(line.find(' ') + 1), "charge");
  } else if (const std::size_t bar = line.find("+ | "); bar != nowhere && face.text.find("Station") != nowhere) {
    tier = tier_in(line.substr(0, bar + 1), "charge");
    length = bar + std::string_view("+ | ").size();
  }
  if (tier) line.remove_prefix(length);
  return tier;
}

/// Some files put a Class's level and the ability that it brings on one line.
std::string with_levels_apart(std::string text) {
  constexpr std::string_view level = ": Level ";
  for (std::size_t at = text.find(level); at != nowhere; at = text.find(level, at + 1)) {
    const std::size_t end = std::min(at + level.size() + 1, text.size());
    if (std::string_view(text).substr(end).starts_with(heading_dash)) text.replace(end, heading_dash.size(), "\n");
  }
  return text;
}

bool continues_line(std::string_view line) {
  const bool is_dice_result = is_digit(line[0]) && line.substr(0, 12).find(" | ") != nowhere;
  return line.starts_with("•") || line.starts_with("+ {") || line.starts_with("{P}") || is_dice_result;
}

}  // namespace

std::vector<PrintedLine> lines_of(const Face& face) {
  const std::vector<std::string> names = names_of(face);
  std::vector<PrintedLine> lines;
  std::vector<std::string> texts;
  std::optional<Tier> tier;
  const std::string text = with_levels_apart(face.text);
  for (const std::string_view raw : split_at(text, "\r\n")) {
    const std::string plain = plain_line(raw);
    std::string_view line = plain;
    if (std::optional<Tier> next = take_tier(line, face)) tier = std::move(next);
    if (line.empty()) continue;
    if (lines.empty() || !continues_line(line)) {
      lines.push_back({.tier = tier});
      texts.emplace_back();
    }
    lines.back().printed.append(texts.back().empty() ? "" : " ") += plain;
    texts.back().append(" ") += without_names(without_heading(line), names);
    // A Class gains what follows with each level.
    const std::size_t level = line.find(": Level ");
    if (const auto number = level == nowhere ? std::nullopt : number_in(line.substr(line.rfind(' ') + 1))) {
      tier = Tier{"level", *number, combat::max_number};
    }
  }
  const bool chooses_a_creature_type = text.find("enters, choose a creature type.") != nowhere ||
                                       text.find("battlefield, choose a creature type.") != nowhere;
  const bool exiles_to_be_cast = text.find("spell, behold") != nowhere && text.find(" and exile it.") != nowhere;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    // On other cards it may be a card type or a land type.
    const std::size_t type = chooses_a_creature_type ? texts[i].find("chosen type") : nowhere;
    if (type != nowhere) texts[i].insert(texts[i].find(' ', type), " creature");
    // It is its controller's own, and comes back unseen.
    const std::size_t card = exiles_to_be_cast ? texts[i].find("the exiled card") : nowhere;
    if (card != nowhere) texts[i].replace(card, std::string_view("the exiled").size(), "the beheld");
    lines[i].words = words_of_line(texts[i]);
  }
  return lines;
}

}  // namespace maximin::cards
