#include "maximin/cards/catalog.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <type_traits>

#include "lookup.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/spelling.hpp"
#include "packed.hpp"

namespace maximin::cards {
namespace {

using SharedCard = std::shared_ptr<const combat::Card>;

/// The face as a user can type it: `3/3 flying`.
std::string as_numbers(const Face& face) {
  std::string text = fmt::format("{}/{}", face.power, face.toughness);
  const combat::Card card = read_card(face);
  for (const combat::Ability& ability : card.creature.abilities) text.append(" ").append(to_string(ability));
  return quoted_excerpt(text);
}

std::string why_not_one_creature(const std::vector<Face>& faces) {
  const Face& first = faces[0];
  const std::string name = quoted_excerpt(first.name);
  if (faces.size() > 1) {
    return fmt::format("{} different {} are named {}; {}", faces.size(), first.kind == Kind::token ? "tokens" : "cards",
                       name,
                       is_creature(first) ? "write its numbers instead, such as " + as_numbers(first)
                                          : "give its type line and text instead");
  }
  return fmt::format("{} is not a creature (its type is {}){}", name, quoted_excerpt(first.type_line),
                     first.power.empty() ? "" : "; if it has become one, write " + as_numbers(first));
}

bool is_trick(const Face& face) {
  const std::string text = lower_case(face.text);
  const bool flash = std::ranges::count(split_at(text, "\n,;("), std::string_view("flash")) > 0;
  return face.kind != Kind::token && (flash || has_type(face, "Instant"));
}

combat::Card card_of(const Face& face) {
  combat::Card card = read_card(face);
  card.is_creature = is_creature(face);
  return card;
}

}  // namespace

struct Catalog::State {
  /// The one face of `faces` as a card, or null. A card is read once, and shared by all who ask for it.
  SharedCard card(const std::vector<Face>& faces) {
    constexpr std::size_t most_kept = 2000;
    if (faces.size() != 1) return nullptr;
    const Face& face = faces[0];
    if (read.size() >= most_kept) read.clear();
    auto& [known, shared] = read[face.name];
    if (!shared || known != face) {
      combat::Card fresh = card_of(face);
      if (const std::vector<Face> backs = back_of(*index, face); backs.size() == 1) {
        fresh.other_face = std::make_shared<const combat::Card>(card_of(backs[0]));
      }
      shared = std::make_shared<const combat::Card>(std::move(fresh));
      known = face;
    }
    return shared;
  }

  std::mutex mutex;
  std::shared_ptr<FaceIndex> index;
  std::map<std::string, std::pair<Face, SharedCard>> read;
};

/// What `question` makes of the faces, or an empty answer while there are none.
template <class Question>
auto Catalog::ask(Question question) {
  const std::scoped_lock lock(state_->mutex);
  if (std::shared_ptr<FaceIndex> now = index(); now != state_->index) {
    state_->index = std::move(now);
    state_->read.clear();
  }
  return state_->index ? question(*state_->index) : std::invoke_result_t<Question, FaceIndex&>();
}

Catalog::Catalog() : state_(std::make_unique<State>()) {}
Catalog::~Catalog() = default;

std::vector<Face> Catalog::faces(std::string_view name) {
  return ask([&](FaceIndex& all) { return faces_named(all, name, Wanted::any_card); });
}

SharedCard Catalog::find(std::string_view name) {
  return ask([&](FaceIndex& all) { return state_->card(faces_named(all, name, Wanted::any_card)); });
}

SharedCard Catalog::find_creature(std::string_view name) {
  const SharedCard card = ask([&](FaceIndex& all) { return state_->card(faces_named(all, name, Wanted::creature)); });
  return card && card->is_creature ? card : nullptr;
}

SharedCard Catalog::find_by_short_name(std::string_view name) {
  return ask([&](FaceIndex& all) { return state_->card(legends_called(all, name)); });
}

SharedCard Catalog::find_by_arena_id(int id) {
  return ask([&](FaceIndex& all) { return state_->card(faces_with_arena_id(all, id)); });
}

SharedCard Catalog::find_second_half(std::string_view name) {
  return ask([&](FaceIndex& all) {
    const std::vector<Face> fronts = faces_named(all, name, Wanted::any_card);
    return fronts.size() == 1 ? state_->card(back_of(all, fronts[0])) : nullptr;
  });
}

std::optional<std::vector<SharedCard>> Catalog::tricks_of_set(std::string_view code) {
  return ask([&](FaceIndex& all) -> std::optional<std::vector<SharedCard>> {
    const std::vector<std::string> keys = all.keys_in_set(lower_case(code));
    if (keys.empty()) return std::nullopt;
    std::vector<SharedCard> tricks;
    for (const std::string& key : keys) {
      for (const Face& face : faces_named(all, key, Wanted::any_card)) {
        if (is_trick(face)) tricks.push_back(state_->card({face}));
      }
    }
    return tricks;
  });
}

std::vector<std::string> Catalog::suggest(std::string_view name) {
  return ask([&](FaceIndex& all) { return names_near(all, name); });
}

std::vector<std::string> Catalog::complete(std::string_view prefix, std::size_t limit) {
  return ask([&](FaceIndex& all) { return names_starting(all, prefix, limit); });
}

std::optional<std::string> Catalog::why_missing(std::string_view name) {
  const auto found = ask([&](FaceIndex& all) { return std::optional(faces_named(all, name, Wanted::creature)); });
  if (!found) {
    return fmt::format("cannot look up {}: no cards are imported; run maximin cards update", quoted_excerpt(name));
  }
  if (found->empty() || (found->size() == 1 && is_creature(found->front()))) return std::nullopt;
  return why_not_one_creature(*found);
}

std::string Catalog::packed() { return ask(pack); }

}  // namespace maximin::cards
