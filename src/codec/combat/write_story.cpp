#include <algorithm>

#include "writing.hpp"

namespace maximin::json {
namespace {

void write_damage(Writer& out, std::string_view name, const std::vector<combat::Damage>& assigned) {
  out.objects(name, assigned, [&](const combat::Damage& damage) {
    out.field("defender", damage.defender).field("amount", damage.amount).field("prevented", damage.prevented);
  });
}

void write_step(Writer& out, const combat::FightStep& step) {
  out.field("step", to_string(step.step));
  write_damage(out, "to_blockers", step.to_blockers);
  write_damage(out, "to_attacker", step.to_attacker);
  out.field("to_player", step.to_player).field("to_planeswalker", step.to_planeswalker);
  out.field("life_lost", step.life_lost).field("poison", step.poison);
  out.field("attacker_life_gained", step.attacker_life_gained);
  out.field("dead_defenders", step.dead_defenders).field("attacker_dies", step.attacker_dies);
}

void write_deaths(Writer& out, const std::vector<combat::Fight>& fights) {
  std::vector<int> attackers;
  std::vector<int> defenders;
  for (const combat::Fight& fight : fights) {
    if (fight.attacker_dies) attackers.push_back(fight.attacker);
    defenders.insert(defenders.end(), fight.dead_defenders.begin(), fight.dead_defenders.end());
  }
  // A defender that blocks several dies in each of its fights.
  std::ranges::sort(defenders);
  defenders.erase(std::unique(defenders.begin(), defenders.end()), defenders.end());
  out.field("dead_attackers", attackers).field("dead_defenders", defenders);
}

void write_object_id(Writer& out, std::string_view name, const std::optional<combat::ObjectId>& id) {
  if (!id) return;
  out.key(name).begin_object().field("side", id->side == combat::Side::attackers ? "attacker" : "defender");
  out.field("list", to_string(id->list)).field("index", id->index).end_object();
}

void write_events(Writer& out, const std::vector<combat::Event>& events) {
  out.objects("events", events, [&](const combat::Event& event) {
    out.field("kind", to_string(event.kind)).field("turn", event.turn).field("phase", to_string(event.phase));
    out.field("text", event.text).field("cause", event.cause);
    write_object_id(out, "object", event.object);
    write_object_id(out, "source", event.source);
    out.field("amount", event.amount).field("life", event.life).field("attacker_life", event.attacker_life);
    out.objects("changed", event.changed, [&](const combat::Standing& now) {
      write_object_id(out, "object", now.object);
      out.field("label", now.label).field("power", now.power).field("toughness", now.toughness);
      out.field("damage", now.damage).field("tapped", now.tapped).field("on_battlefield", now.on_battlefield);
    });
  });
}

}  // namespace

void write_blocks(Writer& out, const combat::Block& block) {
  out.key("blocks").begin_array();
  for (const auto [defender, attacker] : block) out.begin_array().value(defender).value(attacker).end_array();
  out.end_array();
}

void write_after(Writer& out, std::string_view name, const combat::After& after) {
  out.key(name).begin_object();
  out.field("dead_attackers", after.dead_attackers).field("dead_defenders", after.dead_defenders);
  out.field("life", after.life).field("attacker_life", after.attacker_life).end_object();
}

void write_fights(Writer& out, const std::vector<combat::Fight>& fights) {
  out.objects("fights", fights, [&](const combat::Fight& fight) {
    out.field("attacker", fight.attacker).field("blockers", fight.blockers);
    out.field("dead_defenders", fight.dead_defenders).field("attacker_dies", fight.attacker_dies);
    out.field("life_lost", fight.life_lost);
    out.objects("steps", fight.steps, [&](const combat::FightStep& step) { write_step(out, step); });
  });
}

void write_line(Writer& out, const std::vector<combat::Combat>& combats) {
  out.objects("line", combats, [&](const combat::Combat& combat) {
    write_blocks(out.field("attack", combat.attack), combat.blocks);
    write_fights(out.field("tapped", combat.tapped), combat.fights);
    write_deaths(out, combat.fights);
    if (!combat.counters_on_attackers.empty()) out.field("counters_on_attackers", combat.counters_on_attackers);
    if (!combat.counters_on_defenders.empty()) out.field("counters_on_defenders", combat.counters_on_defenders);
    out.field("life_lost", combat.life_lost).field("poison", combat.poison).field("life_gained", combat.life_gained);
    out.field("life", combat.life).field("attacker_life", combat.attacker_life);
    out.field("loss", combat.loss ? std::optional(to_string(*combat.loss)) : std::nullopt);
  });
}

void write_prelude(Writer& out, const combat::Prelude& prelude) {
  if (prelude.events.empty() && prelude.more_attackers.empty() && prelude.more_defenders.empty()) return;
  const auto write_one = [&](const combat::Creature& creature) { write_creature(out, creature); };
  write_events(out.key("prelude").begin_object(), prelude.events);
  out.objects("more_attackers", prelude.more_attackers, write_one);
  out.objects("more_defenders", prelude.more_defenders, write_one).end_object();
}

void write_story(Writer& out, const combat::Story& story, Shown shown) {
  if (story.stop != Stop::none) return;
  write_after(out, "after", story.after);
  if (shown.events) write_events(out, story.events);
  if (shown.events && !story.replies.empty()) {
    out.objects("replies", story.replies, [&](const combat::Reply& reply) {
      out.field("play", reply.play).field("response", reply.response);
      write_after(out.field("outcome", to_string(reply.value.outcome)).field("score", reply.value.score), "after",
                  reply.after);
    });
  }
  if (!shown.next_turn) return;
  out.key("next_turn");
  if (story.next_turn) {
    write_request(out.begin_object(), *story.next_turn);
    out.end_object();
  } else {
    out.null();
  }
}

}  // namespace maximin::json
