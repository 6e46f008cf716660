#include "entry/entry.hpp"

#include <fmt/core.h>

#include <utility>

#include "entry/links.hpp"
#include "entry/modifiers.hpp"
#include "entry/naming.hpp"
#include "entry/nouns.hpp"
#include "maximin/internal/spelling.hpp"
#include "phrase/facts.hpp"
#include "vocabulary/stock_cards.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat::notation {
namespace {

[[noreturn]] void refuse_count_or_name(const Scanner& number) {
  number.fail(fmt::format("is {} a count or part of the name? Write a count with an x, as in 3x, or a name in quotes",
                          quoted_excerpt(number.typed())));
}

/// Reads the parts of an entry in any order. Words are first taken for what the grammar knows them as; at a word that
/// it does not know, it goes back to see whether they began a name, as "White" begins "White Knight".
class EntryReader {
 public:
  EntryReader(Scanner& in, CardFinder& cards, const EntryContext& context)
      : in_(in), start_(in), cards_(cards), context_(context), draft_{.offset = in.offset()} {}

  Entry read() {
    while (read_part()) {
    }
    if (open_bracket_ && in_.at_line_end()) in_.fail_at(*open_bracket_, "this bracket is never closed");
    if (!draft_.has_body()) settle_bodiless();
    if (name_) settle_name(*name_, context_.may_point || draft_.pointer.definite, cards_, draft_);
    if (name_ && !draft_.card && draft_.size && count_may_start_label()) refuse_count_or_name(start_);
    if (draft_.count && *draft_.count > max_creatures) {
      start_.fail(fmt::format("a side has at most {} creatures", max_creatures));
    }
    const bool partial = partial_ && !draft_.has_body() && !draft_.pointer.definite;
    return {std::move(draft_), partial};
  }

 private:
  /// A place where a name may have begun, and what had been read by then.
  struct Mark {
    Scanner place;
    EntryDraft draft;
  };
  static constexpr std::size_t most_marks = 6;

  [[nodiscard]] bool named() const { return draft_.card != nullptr || !draft_.typed.body.name.empty(); }
  [[nodiscard]] bool sized() const { return draft_.size || draft_.shows_size(); }
  [[nodiscard]] bool bodiless() const { return !draft_.has_body() && !draft_.shows_size(); }
  [[nodiscard]] bool follows_entry() const { return context_.previous != nullptr; }

  /// False at the end of the entry.
  bool read_part() {
    if (in_.at_line_end() || in_.sees("/ /")) return false;
    if (bodiless() && read_unlisted_card()) return true;
    if (sees_size(in_) || (in_.sees("base") && sees_size(in_.next()))) return read_size();
    if (in_.is(TokenKind::quoted) || in_.is(TokenKind::card)) return read_counters(in_, draft_) || read_marked_name();
    if (read_link()) return true;
    if (sees_separator(in_)) return pass_inner_separator();
    if (!bodiless() && !open_bracket_ && (sees_collective(in_) || (in_.sees("(") && sees_collective(in_.next())))) {
      return false;
    }
    if (in_.sees("(|[|)|]")) return pass_bracket();
    if (bodiless() && parts_ < most_marks && read_disguised_card()) return true;
    if (in_.offset() != start_.offset() && sees_statement()) return false;
    return read_word();
  }

  bool read_word() {
    if (in_.sees("with|w") && !open_bracket_ && !sees_inner_with(in_)) return false;
    if (in_.is(TokenKind::word) && !named() && parts_ < most_marks) marks_.push_back({in_, draft_});
    ++parts_;
    const bool after_verb = std::exchange(after_verb_, in_.sees("with|w|has|have|gains|gets"));
    had_with_ = had_with_ || after_verb_;
    had_noun_ = had_noun_ || in_.sees("token|tokens|creature|creatures|attackers|blockers|guy|guys|dude|dudes");
    if (sized() && in_.sees("tokens|fliers|flyers|tramplers|lifelinkers|deathtouchers")) draft_.pointer.plural = true;
    if (bodiless() && read_determiner(in_, draft_)) return true;
    if (read_modifier(in_, draft_) || read_count()) return true;
    if (in_.sees("-|+")) return pass_joint();
    // A number after the count starts a name: "2 Seven Dwarves".
    const bool numbered = bodiless() && in_.is(TokenKind::word) && sees_amount(in_);
    if (!numbered && !sees_name_word(in_) && !sees_letter_label()) return false;
    if (after_verb && !bodiless()) refuse_word(in_, cards_, "an ability, an Aura or an Equipment");
    return read_name();
  }

  /// A card that needs no look-up, a morph, or a noun with a number.
  bool read_unlisted_card() {
    const Scanner start = in_;
    if (read_face_down_noun(in_, draft_)) return true;
    if (std::optional<std::string> noun = read_numbered_noun(in_)) {
      draft_.typed.body.name = std::move(*noun);
      return true;
    }
    draft_.card = read_own_card(in_);
    if (draft_.card) return true;
    if (context_.off_battlefield) draft_.card = read_unplayed_card(in_, cards_);
    if (draft_.card && !sees_name_word(in_)) return true;
    in_ = start;
    draft_.card = read_whole_stock_card(in_);
    if (draft_.card) note_card_name(start);
    return draft_.card != nullptr;
  }

  /// An attachment, or what the creature attacks.
  bool read_link() {
    if (bodiless() && !follows_entry() && !draft_.pointer.definite) return false;
    if (in_.accept("attached {")) return read_nested_entry();
    if (draft_.card && can_be_attacked(*draft_.card) && read_bare_loyalty(in_, draft_)) return true;
    const AttachmentCues cues{open_bracket_ && !bodiless(), had_with_ || !draft_.attached.empty(),
                              !bodiless() || start_.sees("it|which|each|both|all") || partial_};
    if ((!context_.off_battlefield || open_bracket_) && read_attachment(in_, cards_, cues, draft_)) return true;
    Scanner ahead = in_;
    if (ahead.sees("attacking permanent") ||
        (!ahead.accept("attacking|targeting") && !ahead.accept("?going|swinging|coming at"))) {
      return false;
    }
    std::optional<EntryDraft> target = read_target(ahead, cards_);
    // At the start of an entry, "attacking Dawn Angel" tells of the Angel.
    if (!target || (bodiless() && target->pointer.unknown && !target->owner)) return false;
    if (target->pointer.another && target->typed.counters.empty() && sees_modifier(in_)) return false;  // Any one.
    draft_.target = {std::move(*target)};
    in_ = ahead;
    return true;
  }

  bool read_nested_entry() {
    constexpr int deepest = 8;
    if (context_.depth == deepest || draft_.attached.size() == longest_list) in_.fail("too much is attached here");
    draft_.attached.push_back(expect_entry(in_, cards_, {.depth = context_.depth + 1}).draft);
    if (!draft_.attached.back().has_body() || draft_.attached.back().pointer.unknown || !in_.accept("}")) {
      in_.expected("one card and \"}\"");
    }
    return true;
  }

  [[nodiscard]] bool sees_statement() const {
    Scanner ahead = in_;
    if (read_heading(ahead) || read_fact(ahead)) return true;
    if (const std::optional<Opening> opening = read_opening(ahead); opening && opening->player.person) return true;
    return !bodiless() && in_.sees("is|are|that|which|gets") && read_verb(ahead = in_);
  }

  /// The "A" of "A (2/2)" is no article.
  [[nodiscard]] bool sees_letter_label() const { return in_.sees("a (|:|="); }

  bool read_size() {
    if (sized()) {
      if (open_bracket_) in_.fail("this creature has its power and toughness already; write \"now\" before new ones");
      if (abilities_before_size_ > 0 && draft_.typed.body.abilities.size() > abilities_before_size_) {
        in_.fail("put a comma between the creatures, to show which one has which ability");
      }
      return false;
    }
    abilities_before_size_ = draft_.typed.body.abilities.size();
    const Scanner start = in_;
    draft_.size_is_base = in_.accept("base");
    if (draft_.size_is_base) {
      draft_.size = expect_base_size(in_, draft_.typed.variable_power, draft_.typed.variable_toughness);
    } else if (draft_.card != nullptr && in_.sees("*")) {
      in_.fail(fmt::format("leave out the *, or give the numbers that {} has now",
                           quoted_excerpt(draft_.card->creature.name)));
    } else {
      draft_.size = expect_size(in_);
    }
    draft_.pointer.plural = draft_.pointer.plural || in_.typed_since(start).ends_with('s');
    marks_.clear();
    after_verb_ = false;
    return true;
  }

  bool read_count() {
    Scanner ahead = in_;
    const std::optional<int> count = sees_letter_label() ? std::nullopt : read_quantity(ahead);
    if (!count || draft_.count) return false;
    const bool times = ahead.accept("x|*|times") || ahead.accept("copy|copies ?of");
    // After a creature, only "3x" with nothing more is its count, and not the next one's.
    if (!bodiless() && !(times && (sees_separator(ahead) || ahead.sees(")|]|vs|versus")))) return false;
    const bool after_word = !draft_.has_body() && in_.offset() != start_.offset() && sees_capitalised(start_);
    if (after_word && !times && in_.is(TokenKind::number) && ahead.sees("(|[|:")) refuse_count_or_name(in_);
    partial_ = follows_entry() && !in_.sees("a|an") &&
               ahead.sees("of|with|w|has|have|is|are|tapped|untapped|equipped|enchanted|wearing|attacking|at");
    draft_.pointer.another = draft_.pointer.another || in_.sees("another");
    draft_.count = count;
    in_ = ahead;
    return true;
  }

  /// Commas go on inside brackets, and between the adjectives of "a red and green 2/2".
  bool pass_inner_separator() {
    const bool adjectives =
        bodiless() && !partial_ && !draft_.pointer.definite && (!follows_entry() || counted_in_front());
    const bool goes_on = open_bracket_ || (adjectives && parts_ > (draft_.count ? 1 : 0));
    if (!goes_on || !in_.accept(",|;|&|and|plus")) return false;
    marks_.clear();
    return true;
  }

  [[nodiscard]] bool counted_in_front() const { return draft_.count && !start_.sees("x|*"); }

  bool pass_bracket() {
    if (draft_.has_body() && in_.accept("(|[ t )|]")) {
      draft_.typed.body.tapped = true;
      return true;
    }
    if (in_.sees("(|[")) {
      open_bracket_ = in_.offset();
    } else if (!std::exchange(open_bracket_, std::nullopt)) {
      return false;
    }
    in_.advance();
    marks_.clear();
    return true;
  }

  /// The dash of "Bear - 2/2" and the plus of "flying + reach"; those of "2/2 + 3/3" part two creatures.
  bool pass_joint() {
    if ((sized() || (draft_.card != nullptr && in_.sees("+"))) && !sees_modifier(in_.next())) return false;
    in_.advance();
    return true;
  }

  bool read_marked_name() {
    const bool is_card = in_.is(TokenKind::card);
    if (is_card ? draft_.card != nullptr : !draft_.typed.body.name.empty()) return false;
    const Scanner start = in_;
    const std::string name = in_.content();
    in_.advance();
    if (is_card) {
      draft_.card = cards_.require(name, start, start.offset());
      note_card_name(start);
    } else {
      draft_.typed.body.name = name;
      if (!draft_.card) name_ = {start};
    }
    draft_.pointer.words = name;
    return true;
  }

  /// The card of the draft was named from `start` up to here.
  void note_card_name(const Scanner& start) {
    draft_.pointer.words = in_.typed_since(start);
    draft_.pointer.words_offset = start.offset();
    draft_.pointer.plural = draft_.pointer.plural || draft_.pointer.words.ends_with('s');
    cards_.skip_printing(in_);
    name_ = {start, {.text = draft_.pointer.words}, in_.sees("(|[|:|=|-"), sized()};
  }

  bool read_name() {
    Scanner end = in_;
    Label label = read_label(end, !sized());
    if (named()) return read_second_name(label, end);
    // "0/4 walls" and "Angel 3/3" are not cards, so they need no look-up; "Giant Spider 2/4" may be one.
    const bool noun = label.types.size() == 1 || (!label.types.empty() && !sees_capitalised(in_));
    const bool alone = marks_.size() < 2 || !sees_capitalised(marks_[marks_.size() - 2].place);
    const bool is_bear = noun && label.types[0] == "bear" && !end.sees("(|[") && marks_.size() < 3;
    if (!(noun && alone && (sized() || sees_size_soon(end) || is_bear)) && read_card()) return true;

    if (!sized() && go_back_to_start_of_name()) label = read_label(end = in_, true);
    const Scanner start = std::exchange(in_, end);
    Pointer& pointer = draft_.pointer;
    pointer.words = label.types.empty() ? label.text : in_.typed_since(start);
    pointer.words_offset = start.offset();
    pointer.plural = pointer.plural || pointer.words.ends_with('s');
    if (!sized()) cards_.skip_printing(in_);
    Creature& body = draft_.typed.body;
    body.name = label.text;
    body.colors = body.colors | label.colors;
    body.types.insert(body.types.end(), label.types.begin(), label.types.end());
    draft_.doubts = label.doubts;
    name_ = {start, std::move(label), !sized() && in_.sees("(|[|:|=|-"), sized()};
    return true;
  }

  bool read_disguised_card() {
    if (!cards_.sees_disguised(in_)) return false;
    if (in_.is(TokenKind::number)) return read_count();
    const Scanner start = in_;
    draft_.card = cards_.read(in_, in_.next().offset());
    note_card_name(start);
    return true;
  }

  bool read_card() {
    if (marks_.empty() || marks_.back().place.offset() != in_.offset()) marks_.push_back({in_, draft_});
    for (Mark& mark : marks_) {
      Scanner end = mark.place;
      std::shared_ptr<const Card> card = cards_.read(end, in_.offset());
      if (card == nullptr) continue;
      draft_ = std::move(mark.draft);
      draft_.card = std::move(card);
      in_ = end;
      note_card_name(mark.place);
      return true;
    }
    return false;
  }

  /// Goes back over the capitalised keywords and colours before a capitalised word.
  bool go_back_to_start_of_name() {
    if (!sees_capitalised(in_) && !in_.sees("of") && !in_.hyphenated()) return false;
    const std::size_t here = in_.offset();
    for (auto mark = marks_.rbegin(); mark != marks_.rend(); ++mark) {
      if (mark->place.offset() == here) continue;
      Scanner ahead = mark->place;
      const bool in_names = color_named(ahead.key()) != Colors::none || ahead.sees("commander|it|that");
      if (!sees_capitalised(ahead) || (!in_names && read_abilities(ahead).empty())) break;
      in_ = mark->place;
      draft_ = mark->draft;
    }
    return in_.offset() != here;
  }

  /// After a name, more words are its types, or the next creature of "Bear 2/2 Wolf 3/3".
  bool read_second_name(const Label& label, const Scanner& end) {
    if (label.objection) in_.fail_at(label.objection_offset, label.objection->cause);
    if (sees_size_soon(end) && sized()) return false;
    if (label.types.empty()) {
      if (name_ && !sized() && !draft_.card) settle_name(*name_, false, cards_, draft_);
      refuse_word(in_, cards_, open_bracket_ ? "an ability, an Aura or an Equipment" : "an ability or a comma");
    }
    draft_.typed.body.types.insert(draft_.typed.body.types.end(), label.types.begin(), label.types.end());
    in_ = end;
    return true;
  }

  /// "Three Tree Scribe (2/2)", but not "Three Bears (2/2)" or "Three Elf 1/1".
  [[nodiscard]] bool count_may_start_label() const {
    if (!name_ || !sees_capitalised(start_) || !sees_amount(start_) || draft_.count.value_or(1) == 1) return false;
    if (start_.next().offset() != name_->start.offset() || !sees_capitalised(name_->start)) return false;
    const Label& label = name_->label;
    return label.types.empty() && singulars(label.text.substr(0, label.text.find(" of "))).empty();
  }

  /// With no printed numbers and no name, it is a creature only if it shows numbers or is face down.
  void settle_bodiless() {
    if (in_.offset() == start_.offset()) in_.expected("a creature, such as 2/2 or a card's name");
    if (draft_.pointer.definite) return;
    const bool stands_alone = !follows_entry() || (counted_in_front() && !partial_);
    if ((draft_.shows_size() && (stands_alone || context_.previous->shows_size())) ||
        (draft_.typed.face_down && stands_alone)) {
      draft_.usual_size = true;
    } else if (stands_alone || (had_noun_ && !partial_ && !start_.sees("is|are|both|all|each|which|it|its"))) {
      start_.fail(fmt::format("{} needs a power and toughness, such as 2/2, or a card's name",
                              quoted_excerpt(in_.typed_since(start_))));
    }
  }

  Scanner& in_;
  const Scanner start_;
  CardFinder& cards_;
  const EntryContext context_;
  EntryDraft draft_;
  std::vector<Mark> marks_;
  std::size_t parts_ = 0;
  std::optional<TypedName> name_;
  std::optional<std::size_t> open_bracket_;
  std::size_t abilities_before_size_ = 0;
  /// The last word was "with" or "has"; any was; any was a noun such as "token".
  bool after_verb_ = false;
  bool had_with_ = false;
  bool had_noun_ = false;
  bool partial_ = false;
};

}  // namespace

Entry expect_entry(Scanner& in, CardFinder& cards, const EntryContext& context) {
  return EntryReader(in, cards, context).read();
}

}  // namespace maximin::combat::notation
