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
constexpr AbilityEntry refused(std::string_view pattern, std::string_view hint) {
  return {pattern, Keyword::without_effect, Support::refused, hint};
}

constexpr std::string_view put_in_numbers = "add its result to power and toughness";
constexpr std::string_view list_tokens = "list the tokens among the attackers";
constexpr std::string_view put_in_value = "say with value what its death costs";
constexpr std::string_view price_the_hit = "price the hit with hit_value";
constexpr std::string_view no_way = "no field can state it";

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
    modelled("persist", persist, "Accepted only with a value, which says what its death costs"),
    modelled("undying", undying, "Accepted only with a value, which says what its death costs"),
    modelled("can't attack", cant_attack, "It never attacks"),
    modelled("can't attack alone", cant_attack_alone, "It attacks only if another creature does"),
    modelled("attacks each combat", attacks_each_combat, "One requirement: that it attacks"),

    refused("banding", no_way),
    refused("bands with {Q}", no_way),
    refused("can block an additional creature", no_way),
    refused("can block any number of creatures", no_way),
    refused("provoke", "state it with must_block"),
    refused("annihilator {N}", "leave out what is sacrificed"),
    refused("unleash", "add the counter to power and toughness, with can't block"),
    refused("dethrone", put_in_numbers),
    refused("melee", put_in_numbers),
    refused("mentor", put_in_numbers),
    refused("training", put_in_numbers),
    refused("enlist", put_in_numbers),
    refused("exert", put_in_numbers),
    refused("frenzy {N}", no_way),
    refused("absorb {N}", no_way),
    refused("mobilize {N}", list_tokens),
    refused("myriad", no_way),
    refused("goad", "write attacks each combat"),
    refused("goaded", "write attacks each combat"),
    refused("suspect", "write menace and can't block"),
    refused("suspected", "write menace and can't block"),
    refused("shield counter", no_way),
    refused("regenerate", "write indestructible if it will be regenerated"),
    refused("regeneration", "write indestructible if it will be regenerated"),
    refused("firebreathing", put_in_numbers),
    refused("poisonous {N}", "write toxic"),
    refused("renown {N}", price_the_hit),
    refused("afterlife {N}", put_in_value),
    refused("modular {N}", put_in_value),
    refused("soulshift {N}", put_in_value),
    refused("umbra armor", put_in_value),
    refused("totem armor", put_in_value),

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
    inert("kicker"),
    inert("echo"),
    inert("evolve"),
    inert("extort"),
    inert("exploit"),
    inert("riot"),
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
