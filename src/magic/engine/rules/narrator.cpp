#include "rules/narrator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace maximin::combat::engine {
namespace {

std::optional<std::int64_t> life_of(const Setup& setup, const State& state, Side side) {
  const std::optional<int> start = setup.starting_life[static_cast<std::size_t>(side)];
  return start ? std::optional(*start - state.player(side).life_lost) : std::nullopt;
}

std::string capitalised(std::string text) {
  if (text.starts_with("the ") || text.starts_with("a ")) text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string keyword_words(const Creature& creature, SetOf<Keyword> keywords) {
  std::vector<std::string> words;
  for (const Ability& ability : creature.abilities) {
    if (keywords.has(ability.keyword) && std::ranges::count(words, to_string(ability)) == 0)
      words.push_back(to_string(ability));
  }
  return fmt::format("{}", fmt::join(words, ", "));
}

}  // namespace

Narrator::Narrator(const Match& match) : match_(match) {
  const State& opening = match.opening();
  for (const Object& object : opening.objects) seen_.push_back(object.view);
  // Attackers whose triggers are over are declared before the story starts.
  for (Id id = 2; id < opening.size() && opening.stage != Stage::declared; ++id) {
    if (opening[id].attacking) note(opening, {Event::Kind::attack, id, opening[id].attacks});
  }
}

/// Its label, with whose it is and which where that would not tell it from another.
std::string Narrator::name(const State& state, Id id) const {
  if (id == unlisted_planeswalker) return "the planeswalker";
  const Reader reader(match_.setup(), state);
  std::string label = reader.label(id);
  if (is_player(id)) return label;
  int before = 0;
  int alike = 0;
  bool on_both_sides = false;
  for (Id other = 2; other < state.size(); ++other) {
    if (state[other].origin != other || other == state[id].origin || reader.label(other) != label) continue;
    if (state[other].owner != state[id].owner) {
      on_both_sides = true;
    } else {
      ++alike;
      before += other < state[id].origin ? 1 : 0;
    }
  }
  const std::string numbered =
      alike > 0 && !state[id].view.is(Type::land) ? fmt::format("{} #{}", label, before + 1) : label;
  if (on_both_sides) return fmt::format("{}'s {}", reader.label(id_of(state[id].owner)), numbered);
  return state[id].prototype->body.name.empty() ? "the " + numbered : numbered;
}

void Narrator::because(std::string_view cause, Id source) {
  cause_ = cause;
  cause_source_ = source;
  by_the_rules_ = false;
}

Event& Narrator::add(const State& state, Event::Kind kind, Id object, Id source, std::string text) {
  if (stopped_) return ignored_;
  const Setup& setup = match_.setup();
  Event event{.kind = kind,
              .turn = state.turn,
              .phase = state.phase,
              .text = capitalised(std::move(text)),
              .cause = cause_,
              .life = life_of(setup, state, Side::defenders),
              .attacker_life = life_of(setup, state, Side::attackers)};
  if (cause_source_ >= 2 && !cause_.empty()) event.cause = fmt::format("{}: {}", name(state, cause_source_), cause_);
  if (source == nothing && !cause_.empty()) source = cause_source_;
  if (source >= 0) event.source = match_.name_of(state, source);
  if (object >= 0) event.object = match_.name_of(state, object);
  if (object >= 2 && state[object].view.is(Type::creature) && state[object].zone != Zone::stack) {
    const Object& creature = state[object];
    event.changed.push_back({*event.object, Reader(setup, state).label(object), creature.view.power,
                             creature.view.toughness, creature.damage, creature.tapped, creature.in_play()});
  }
  return narration_.events.emplace_back(std::move(event));
}

std::string Narrator::sentence(const State& state, const Note& note) const {
  using enum Event::Kind;
  const std::string object = name(state, note.object);
  const std::string source = note.source == nothing ? "" : name(state, note.source);
  const std::int64_t size = std::abs(note.amount);
  const char* plural = size == 1 ? "" : "s";
  switch (note.kind) {
    case attack:
      return is_player(note.source) ? object + " attacks" : fmt::format("{} attacks {}", object, source);
    case block:
      return fmt::format("{} blocks {}", object, source);
    case damage:
      return fmt::format("{} deals {} to {}{}", source, size, object, note.words);
    case prevent:
      return fmt::format("{} damage from {} to {} is prevented", size, source, object);
    case life:
      return fmt::format("{} {} {} life", object, note.amount > 0 ? "gains" : "loses", size);
    case counters:
      return fmt::format("{} {} {} {} counter{}", object, note.amount > 0 ? "gets" : "loses", size, note.words, plural);
    case cards:
      if (note.words == "scries" || note.words == "surveils") return fmt::format("{} {} {}", object, note.words, size);
      return fmt::format("{} {} {} card{}", object, note.words, size, plural);
    case lose:
      return object + " loses the game";
    default:
      return fmt::format("{} {}{}{}", object, note.words, source.empty() ? "" : " ", source);
  }
}

void Narrator::note(const State& state, const Note& note) {
  if (note.kind == Event::Kind::enter) {
    seen_.resize(state.objects.size());
    seen_[static_cast<std::size_t>(note.object)] = state[note.object].view;
  }
  Event& event = add(state, note.kind, note.object, note.source, sentence(state, note));
  event.amount = within_range(note.amount);
  if (note.kind == Event::Kind::lose && !note.words.empty()) {
    event.cause = note.words == "life" ? "no life is left" : note.words == "poison" ? "poison" : "commander damage";
  }
  if (note.kind == Event::Kind::life && lifelink_ != nothing) {
    event.cause = "lifelink";
    event.source = match_.name_of(state, lifelink_);
  }
  lifelink_ = nothing;
}

void Narrator::announce(const State& state, const Item& item) {
  const Context& context = item.context;
  const bool trigger = item.clause != nullptr && item.clause->effect.kind == Effect::Kind::triggered;
  const std::string source = name(state, context.self);
  const std::string player = name(state, id_of(context.you));
  std::string text = trigger ? fmt::format("{} triggers", is_player(context.self) ? item.clause->effect.text : source)
                             : fmt::format("{} {} {}", player, item.is_spell ? "casts" : "activates",
                                           item.is_spell ? Reader(match_.setup(), state).label(context.self) : source);
  if (context.x > 0 && !trigger) text += fmt::format(" with X = {}", context.x);
  for (const int mode : item.modes)
    text += fmt::format("{} {}", mode == item.modes.front() ? ", mode" : " and", mode + 1);
  std::vector<std::string> targets;
  targets.reserve(context.targets.size());
  for (const Chosen& target : context.targets) {
    targets.push_back(name(state, target.id) + (target.share > 0 ? fmt::format(" for {}", target.share) : ""));
  }
  if (item.has_targets)
    text += fmt::format("{} {}", trigger || !item.modes.empty() ? ", aimed at" : " on", fmt::join(targets, " and "));
  const Event::Kind played = item.is_spell ? Event::Kind::cast : Event::Kind::activate;
  Event& event = add(state, trigger ? Event::Kind::trigger : played, context.self, id_of(context.you), std::move(text));
  event.cause = item.is_spell ? "" : item.clause->effect.text;
  event.changed.clear();
}

std::string Narrator::why_it_dies(const State& state, Id id) const {
  const Object& object = state[id];
  const View& view = object.view;
  if (view.is(Type::planeswalker) && state.counters_on(id, Counter::loyalty) == 0) return "it has no loyalty";
  if (!view.is(Type::creature)) return "what it was attached to is gone";
  if (view.toughness <= 0) return fmt::format("its toughness is {}", view.toughness);
  if (object.damage < view.toughness) return "deathtouch";
  return fmt::format("it is a {}/{} with {} damage", view.power, view.toughness, object.damage);
}

void Narrator::see_leave(const State& state, Id id, Zone to, bool sacrificed) {
  const bool from_battlefield = state[id].leaving;
  const bool dies = to == Zone::graveyard && state[id].view.is(Type::creature) && from_battlefield;
  const char* verb = to == Zone::hand ? "returns to hand" : from_battlefield ? "leaves the battlefield" : "is exiled";
  if (to == Zone::graveyard) verb = dies ? "dies" : "goes to the graveyard";
  if (sacrificed) verb = "is sacrificed";
  Event& event = add(state, dies ? Event::Kind::die : Event::Kind::leave, id, nothing,
                     fmt::format("{} {}", name(state, id), verb));
  if (by_the_rules_) {
    event.cause = why_it_dies(state, id);
    event.source.reset();
  }
  if (from_battlefield) gone_.push_back(id);
}

void Narrator::see_changes(const State& state) {
  const Reader reader(match_.setup(), state);
  std::vector<std::string> sources;
  for (const Id id : std::exchange(gone_, {})) {
    if (state[id].prototype->grant.clause_kinds.has(Effect::Kind::static_ability)) sources.push_back(name(state, id));
  }
  const std::size_t known = seen_.size();
  seen_.resize(state.objects.size());
  for (Id id = 2; id < state.size(); ++id) {
    const View& now = state[id].view;
    const View old = std::exchange(seen_[static_cast<std::size_t>(id)], now);
    if (static_cast<std::size_t>(id) >= known || !state[id].is_creature_in_play()) continue;
    SetOf<Keyword> gained = now.keywords;
    SetOf<Keyword> lost = old.keywords;
    gained.remove(old.keywords);
    lost.remove(now.keywords);
    std::vector<std::string> changes;
    if (now.power != old.power || now.toughness != old.toughness || !old.is(Type::creature)) {
      const int damage = state[id].damage;
      changes.push_back(fmt::format("is a {}/{}{}", now.power, now.toughness,
                                    damage > 0 ? fmt::format(" with {} damage", damage) : ""));
    }
    if (!gained.empty()) changes.push_back("has " + keyword_words(reader.as_creature(id), gained));
    if (!lost.empty()) changes.emplace_back(std::has_single_bit(lost.bits()) ? "loses an ability" : "loses abilities");
    if (changes.empty()) continue;
    Event& event = add(state, Event::Kind::change, id, nothing,
                       fmt::format("{} {}", name(state, id), fmt::join(changes, " and ")));
    if (!sources.empty())
      event.cause = fmt::format("{} {} gone", fmt::join(sources, " and "), sources.size() > 1 ? "are" : "is");
  }
}

void Narrator::before_move() {
  if (!stopped_) narration_.before_move.push_back(narration_.events.size());
}

void Narrator::end_combat(const State& state, bool game_goes_on) {
  if (stopped_ || std::exchange(combat_ended_, true)) return;
  if (game_goes_on) narration_.first_turn_end = after_cleanup(match_.setup(), state);
  After& after = narration_.after;
  for (const Object& creature : state.objects) {
    const auto is_it = [&](const Object& other) {
      return other.origin == creature.origin && other.zone == Zone::battlefield;
    };
    if (creature.number < 0 || std::ranges::any_of(state.objects, is_it)) continue;
    (creature.owner == Side::attackers ? after.dead_attackers : after.dead_defenders).push_back(creature.number);
  }
  std::ranges::sort(after.dead_attackers);
  std::ranges::sort(after.dead_defenders);
  after.life = life_of(match_.setup(), state, Side::defenders);
  after.attacker_life = life_of(match_.setup(), state, Side::attackers);
}

void Narrator::stop_at(const State& state) {
  if (stopped_) return;
  end_combat(state, false);
  stopped_ = true;
}

}  // namespace maximin::combat::engine
