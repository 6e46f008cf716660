#include "maximin/internal/ability_table.hpp"

#include <array>

namespace maximin::combat {
namespace {

constexpr AbilityEntry modelled(std::string_view pattern, Keyword keyword, std::string_view rule) {
  return {pattern, keyword, Support::modelled, rule};
}
constexpr AbilityEntry inert(std::string_view pattern) {
  return {pattern, Keyword::without_effect, Support::without_effect};
}
constexpr AbilityEntry spelled_out(std::string_view pattern) {
  return {pattern, Keyword::by_rules_text, Support::by_rules_text};
}
constexpr AbilityEntry refused(std::string_view pattern, std::string_view hint) {
  return {pattern, Keyword::without_effect, Support::refused, hint};
}

using enum Keyword;

// A pattern with fixed words stands before one whose {Q} would swallow them. The first row of a keyword prints it.
constexpr auto known_abilities = std::to_array<AbilityEntry>({
    modelled("flying", flying, "Only creatures with flying or reach may block it"),
    modelled("trample", trample, "Damage beyond lethal to every blocker may go to what it attacks"),
    modelled("vigilance", vigilance, "Attacking does not tap it"),
    modelled("reach", reach, "It may block fliers"),
    modelled("first strike", first_strike, "It deals damage in the first step"),
    modelled("double strike", double_strike, "It deals damage in both steps"),
    modelled("deathtouch", deathtouch, "Any damage from it is lethal"),
    modelled("lifelink", lifelink, "Its controller gains the damage that it deals"),
    modelled("menace", menace, "It needs two or more blockers"),
    modelled("indestructible", indestructible, "Damage does not destroy it; toughness 0 still kills it"),
    modelled("haste", haste, "It may attack while summoning sick"),
    modelled("defender", defender, "It cannot attack"),
    modelled("protection from {Q}", protection, "Q cannot block it, and damage from Q is prevented"),
    modelled("wither", wither, "It damages creatures with -1/-1 counters"),
    modelled("infect", infect, "Wither, and it damages players with poison"),
    modelled("toxic {N}", toxic, "N poison in each step in which it damages the player"),
    modelled("deals no damage", deals_no_damage, "It assigns no combat damage"),
    modelled("takes no damage", takes_no_damage, "All combat damage to it is prevented"),
    modelled("fear", fear, "Only black or artifact creatures may block it"),
    modelled("intimidate", intimidate, "Only artifacts and creatures that share a colour may block it"),
    modelled("shadow", shadow, "It blocks and is blocked only by creatures with shadow"),
    modelled("horsemanship", horsemanship, "Only creatures with horsemanship may block it"),
    modelled("skulk", skulk, "Creatures of greater power cannot block it"),
    modelled("{Q} landwalk", landwalk, "It cannot be blocked if the defender's lands include Q"),
    modelled("{Q}walk", landwalk, "The same, as in swampwalk"),
    modelled("can't be blocked", cant_be_blocked, "Nothing may block it"),
    modelled("unblockable", cant_be_blocked, "The same, as older cards put it"),
    modelled("can't be blocked by more than one", cant_be_blocked_by_more_than_one, "It has one blocker at most"),
    modelled("can't be blocked except by three or more", cant_be_blocked_except_by_three, "It needs three blockers"),
    modelled("can't be blocked by power {N} or less", cant_be_blocked_by_power_at_most, "By the blocker's power"),
    modelled("can't be blocked by power {N} or greater", cant_be_blocked_by_power_at_least, "By the blocker's power"),
    modelled("can't be blocked by {Q}", cant_be_blocked_by, "Q cannot block it"),
    modelled("can't be blocked except by {Q}", cant_be_blocked_except_by, "Only Q may block it"),
    modelled("can't block", cant_block, "It never blocks"),
    modelled("can't block alone", cant_block_alone, "It blocks only if another creature blocks, anywhere"),
    modelled("can't block power {N} or greater", cant_block_power_at_least, "By the attacker's power"),
    modelled("can block only fliers", can_block_only_fliers, "It blocks only creatures with flying"),
    modelled("decayed", decayed, "It cannot block, and is sacrificed after it attacks"),
    modelled("changeling", changeling, "It has every creature type"),
    modelled("devoid", devoid, "It has no colour"),
    modelled("must be blocked", must_be_blocked, "One requirement: that something blocks it"),
    modelled("blocks each combat", blocks_each_combat, "One requirement: that it blocks"),
    modelled("lure", lure, "One requirement for each defender: that it blocks this one"),
    modelled("exalted", exalted, "A lone attacker gets +1/+1"),
    modelled("battle cry", battle_cry, "When it attacks, the other attackers get +1/+0"),
    modelled("bushido {N}", bushido, "+N/+N when it blocks or is blocked"),
    modelled("flanking", flanking, "Its blockers without flanking get -1/-1"),
    modelled("rampage {N}", rampage, "+N/+N for each blocker beyond the first"),
    modelled("afflict {N}", afflict, "The defender loses N life if it is blocked"),
    modelled("{B} when attacking", bonus_when_attacking, "A bonus until the end of the turn, before blocks"),
    modelled("{B} when blocking", bonus_when_blocking, "A bonus until the end of the turn"),
    modelled("{B} when blocked", bonus_when_blocked, "A bonus until the end of the turn"),
    modelled("persist", persist, "It returns with a -1/-1 counter, if it died without one"),
    modelled("undying", undying, "It returns with a +1/+1 counter, if it died without one"),
    modelled("can't attack", cant_attack, "It never attacks"),
    modelled("can't attack alone", cant_attack_alone, "It attacks only if another creature does"),
    modelled("attacks each combat", attacks_each_combat, "One requirement: that it attacks"),

    spelled_out("banding"),
    spelled_out("can block an additional creature"),
    spelled_out("can block any number of creatures"),
    spelled_out("provoke"),
    spelled_out("annihilator {N}"),
    spelled_out("unleash"),
    spelled_out("riot"),
    spelled_out("dethrone"),
    spelled_out("melee"),
    spelled_out("mentor"),
    spelled_out("training"),
    spelled_out("enlist"),
    spelled_out("frenzy {N}"),
    spelled_out("absorb {N}"),
    spelled_out("mobilize {N}"),
    spelled_out("firebending {N}"),
    spelled_out("goaded"),
    spelled_out("suspected"),
    spelled_out("regenerate"),
    spelled_out("regeneration"),
    spelled_out("regenerate {Q}"),
    spelled_out("firebreathing"),
    spelled_out("poisonous {N}"),
    spelled_out("renown {N}"),
    spelled_out("afterlife {N}"),
    spelled_out("modular {N}"),
    spelled_out("soulshift {N}"),
    spelled_out("ingest"),
    spelled_out("umbra armor"),
    spelled_out("totem armor"),
    spelled_out("trample over planeswalkers"),

    refused("bands with {Q}", "only plain banding is played"),
    refused("exert", "name the card, or give its rules text"),
    refused("goad", "write goaded on the creature that must attack"),
    refused("suspect", "write suspected on the creature that is"),
    refused("shield counter", "give it among the counters"),

    inert("hexproof"),
    inert("hexproof from {Q}"),
    inert("shroud"),
    inert("ward"),
    inert("ward {Q}"),
    inert("flash"),
    inert("prowess"),
    inert("convoke"),
    inert("delve"),
    inert("improvise"),
    inert("affinity"),
    inert("cascade"),
    inert("cycling"),
    inert("cycling {Q}"),
    inert("kicker"),
    inert("echo"),
    inert("evolve"),
    inert("extort"),
    inert("exploit"),
    inert("myriad"),
    inert("morph"),
    inert("megamorph"),
    inert("disguise"),
    inert("madness"),
    inert("unearth"),
    inert("embalm"),
    inert("eternalize"),
    inert("evoke"),
    inert("dash"),
    inert("mutate"),
    inert("ninjutsu"),
    inert("partner"),
    inert("phasing"),
    inert("split second"),
    inert("daybound"),
    inert("nightbound"),
});

}  // namespace

std::span<const AbilityEntry> ability_table() { return known_abilities; }

}  // namespace maximin::combat
