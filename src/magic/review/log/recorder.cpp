#include "log/recorder.hpp"

#include <algorithm>
#include <utility>

namespace maximin::arena {
namespace {

/// Of `UserActionTaken`.
constexpr int playing_a_land = 3;
constexpr int making_mana = 4;
/// Of `DamageDealt`.
constexpr int combat_damage = 1;

bool declares_attackers(const Message& message) {
  return std::ranges::any_of(message.objects, [](const Object& object) { return object.attacks.has_value(); });
}

void sort_once_each(std::vector<int>& ids) {
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

}  // namespace

void Recorder::take(const Message& message, bool after_gap) {
  if (message.kind != Message::Kind::full_state && message.kind != Message::Kind::change) return note_request(message);
  if (open_ && after_gap) open_->gap = true;
  unsafe_ = message.kind != Message::Kind::full_state && (unsafe_ || after_gap);

  const TurnInfo before = game_.turn();
  const TurnInfo next = message.turn.value_or(before);
  const bool same_phase = next.number == before.number && next.step >= before.step;
  if (open_ && !same_phase) close_combat();
  const bool enters_attack = next.step == Step::attackers && (!same_phase || before.step < next.step);
  // Where one message both begins the step and declares, the choice was made in the state before it.
  std::optional<Snapshot> before_attack;
  if (enters_attack && declares_attackers(message) && message.kind == Message::Kind::change) {
    before_attack = game_.snapshot();
  }
  game_.apply(message);
  if (!open_ && next.step != Step::outside_combat && (!same_phase || before.step < next.step)) open_combat();
  if (!open_) return;

  if (enters_attack) open_->before_attack = declares_attackers(message) ? std::move(before_attack) : game_.snapshot();
  if (next.step == Step::blockers && !open_->before_block) {
    open_->before_block = game_.snapshot();
    open_->spells_before_block = static_cast<int>(open_->spells.size());
  }
  note_declarations();
  note_events(message);
  note_result();
  if (message.match && message.match->game_over) {
    const std::vector<GameResult>& results = message.match->results;
    open_->cut_short = next.step < Step::end && (results.empty() || results.back().ending != Ending::played_out);
    combats_.push_back(*std::exchange(open_, std::nullopt));
  }
}

void Recorder::open_combat() {
  const TurnInfo& turn = game_.turn();
  const bool again = !combats_.empty() && combats_.back().turn == turn.number;
  open_ = CombatRecord{.turn = turn.number,
                       .phase = again ? combats_.back().phase + 1 : 0,
                       .attacking_seat = turn.active_seat == 1 ? 1 : 2,
                       .gap = unsafe_};
  new_ids_.clear();
  offers_hidden_ = false;
}

void Recorder::close_combat() {
  if (!open_->attackers) open_->attackers.emplace();
  if (!open_->blocks) open_->blocks.emplace();
  combats_.push_back(*std::exchange(open_, std::nullopt));
}

std::vector<CombatRecord> Recorder::finish() {
  if (open_) {
    open_->gap = true;
    combats_.push_back(*std::exchange(open_, std::nullopt));
  }
  return std::move(combats_);
}

void Recorder::note_request(const Message& request) {
  if (!open_) return;
  if (request.kind == Message::Kind::attackers_request) {
    std::vector<int>& legal = open_->legal_attackers ? *open_->legal_attackers : open_->legal_attackers.emplace();
    for (const auto& [creature, nothing] : request.offered) legal.push_back(creature);
    return sort_once_each(legal);
  }
  offers_hidden_ = offers_hidden_ || request.has_requirements;
  if (offers_hidden_) return open_->legal_blocks.reset();
  auto& legal = open_->legal_blocks ? *open_->legal_blocks : open_->legal_blocks.emplace();
  for (const auto& [blocker, attackers] : request.offered) {
    legal[blocker].insert(legal[blocker].end(), attackers.begin(), attackers.end());
    sort_once_each(legal[blocker]);
  }
}

/// Each declaration is taken from the first state that shows it, before anything can remove a creature from combat.
void Recorder::note_declarations() {
  const Step step = game_.turn().step;
  if (step < Step::attackers || (open_->attackers && open_->blocks)) return;
  std::vector<int> attackers;
  std::map<int, std::vector<int>> blocks;
  bool blocks_are_in = step > Step::blockers;
  for (const Object* object : game_.battlefield()) {
    if (object->attacks) attackers.push_back(object->id);
    if (!object->blocks.empty()) blocks[object->id] = object->blocks;
    blocks_are_in = blocks_are_in || (object->attacks && object->blocks_are_in && step == Step::blockers);
  }
  if (!open_->attackers && (!attackers.empty() || step > Step::attackers)) open_->attackers = std::move(attackers);
  if (!open_->blocks && blocks_are_in) open_->blocks = std::move(blocks);
}

void Recorder::note_events(const Message& message) {
  for (const Annotation& event : message.events) {
    if (event.affected.empty()) continue;
    const int object = event.affected[0];
    if (event.is("ObjectIdChanged")) new_ids_[event.number("orig_id")] = event.number("new_id");
    if (event.is("DamageDealt") && event.number("type") == combat_damage) {
      open_->hits.push_back(
          {event.source, object, event.number("damage"), game_.turn().step == Step::first_strike_damage});
    }
    if (const int action = event.number("actionType"); event.is("UserActionTaken") && open_->before_block) {
      open_->played_after_block = open_->played_after_block || (action != playing_a_land && action != making_mana);
    }
    if (const Object* spell = game_.find(object); spell != nullptr && event.category == "CastSpell") {
      if (open_->before_attack) open_->spells.push_back(*spell);
    }
  }
}

void Recorder::note_result() {
  // The most moves that are followed: in a damaged log, ids may go round in a circle.
  constexpr int most_moves = 16;
  const std::vector<const Object*> present = game_.battlefield();
  open_->life = {game_.player(1).life, game_.player(2).life};
  open_->gone.clear();
  for (const std::optional<Snapshot>* snapshot : {&open_->before_attack, &open_->before_block}) {
    if (!*snapshot) continue;
    for (const Object& object : (*snapshot)->battlefield) {
      int id = object.id;
      for (int move = 0; move < most_moves && new_ids_.contains(id); ++move) id = new_ids_.at(id);
      if (!std::ranges::binary_search(present, id, {}, &Object::id)) open_->gone.push_back(object.id);
    }
  }
  sort_once_each(open_->gone);
}

}  // namespace maximin::arena
