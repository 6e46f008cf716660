#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "maximin/combat/effect.hpp"
#include "maximin/combat/event.hpp"

/// The phrase books call the values of the data model by their names in C++.
namespace maximin::cards {

/// In the order of the values, each with a space after it.
template <class Enum>
inline constexpr std::string_view value_names{};

/// Whether there are as many names as values, given the last value.
template <class Enum>
constexpr bool ends_with_value(Enum last) {
  return std::count(value_names<Enum>.begin(), value_names<Enum>.end(), ' ') == static_cast<int>(last) + 1;
}

template <>
inline constexpr std::string_view value_names<combat::Ref> =
    "self host you opponent active_player defending_player target subject other affected each ";
static_assert(ends_with_value(combat::Ref::each));

template <>
inline constexpr std::string_view value_names<combat::Comparison> = "less at_most equal at_least greater ";
static_assert(ends_with_value(combat::Comparison::greater));

template <>
inline constexpr std::string_view value_names<combat::Zone> = "battlefield hand graveyard stack elsewhere ";
static_assert(ends_with_value(combat::Zone::elsewhere));

template <>
inline constexpr std::string_view value_names<combat::Filter::Kind> =
    "all_of any_of is player in_zone controlled_by controller_of owned has_flash type color multicolored keyword "
    "named token tapped face_down attacking attacking_alone blocking blocked unblocked blocks blocked_by "
    "banded_with_self has_counter bears attached_to modified entered_this_turn attacked_this_turn damaged_this_turn "
    "damaged_by_self power toughness mana_value toughness_above_power targets ";
static_assert(ends_with_value(combat::Filter::Kind::targets));

template <>
inline constexpr std::string_view value_names<combat::Tally> =
    "life_gained life_lost cards_drawn spells_cast noncreature_spells_cast creatures_died creatures_entered "
    "lands_entered permanents_left attackers_declared ";
static_assert(ends_with_value(combat::Tally::attackers_declared));

template <>
inline constexpr std::string_view value_names<combat::Amount::Kind> =
    "number x of_event of_last_action phase count power toughness mana_value counters life cards_in_hand this_turn "
    "devotion greatest_power greatest_toughness greatest_mana_value least_toughness distinct_colors "
    "distinct_card_types distinct_basic_land_types "
    "distinct_powers sum product least greatest half_rounded_down half_rounded_up ";
static_assert(ends_with_value(combat::Amount::Kind::half_rounded_up));

template <>
inline constexpr std::string_view value_names<combat::Rule::Kind> =
    "cant_be_blocked_by cant_block must_block min_blockers blocks_additional banding attacks_only_alone "
    "attacks_despite_defender assigns_by_toughness may_assign_as_unblocked trample_over_planeswalkers hexproof "
    "shroud protection doesnt_untap phasing cant_activate only_mana_abilities extra_mana cant_be_regenerated "
    "triggers_again umbra_armor flash convoke split_second cant_be_countered costs_less cant_cast more_lands "
    "cant_gain_life cant_lose damage_cant_be_prevented max_attackers max_blockers ";
static_assert(ends_with_value(combat::Rule::Kind::max_blockers));

template <>
inline constexpr std::string_view value_names<combat::DamageKind> = "any combat noncombat ";
static_assert(ends_with_value(combat::DamageKind::noncombat));

template <>
inline constexpr std::string_view value_names<combat::Replacement::Kind> =
    "prevent_all prevent_some prevent_next add_damage multiply_damage add_life multiply_life add_counters "
    "multiply_counters multiply_tokens exile_instead_of_dying exile_instead_of_graveyard enters_tapped "
    "enters_with_counters ";
static_assert(ends_with_value(combat::Replacement::Kind::enters_with_counters));

template <>
inline constexpr std::string_view value_names<combat::Duration> =
    "end_of_turn end_of_combat your_next_turn while_self_remains for_good ";
static_assert(ends_with_value(combat::Duration::for_good));

template <>
inline constexpr std::string_view value_names<combat::Action::Kind> =
    "unread nothing deal_damage divide_damage divide_counters fight gain_life lose_life set_life lose_game destroy "
    "sacrifice exile exile_while_self_remains return_to_hand put_in_library put_on_battlefield create_token "
    "gain_control attach transform turn_face_up phase_out tap untap skip_untap remove_from_combat regenerate "
    "put_counters copy_counters remove_counters mark modify establish counter_spell add_mana draw discard put_away "
    "mill scry surveil gain_card optional pay one_of sequence conditional for_each delay ";
static_assert(ends_with_value(combat::Action::Kind::delay));

template <>
inline constexpr std::string_view value_names<combat::Happening> =
    "untap_step upkeep draw_step first_main_phase beginning_of_combat end_of_combat second_main_phase end_step "
    "attacks attacks_alone blocks becomes_blocked blocks_creature becomes_blocked_by attacks_unblocked "
    "deals_damage_to deals_damage is_dealt_damage dies leaves enters is_sacrificed becomes_tapped becomes_untapped "
    "becomes_target gets_counters transforms is_turned_face_up leaves_graveyard gains_life loses_life casts "
    "activates commits_crime draws discards mills scries surveils gains_card taps_for_mana always holds_card "
    "choosing_attackers choosing_blockers has_mana may_cast may_activate never ";
static_assert(ends_with_value(combat::Happening::never));

template <>
inline constexpr std::string_view value_names<combat::Phase> =
    "untap upkeep main beginning_of_combat declare_attackers declare_blockers first_strike_damage combat_damage "
    "end_of_combat second_main end_step cleanup ";
static_assert(ends_with_value(combat::Phase::cleanup));

/// In the order of the bits of `Colors`.
inline constexpr std::array<std::string_view, 5> color_names = {"white", "blue", "black", "red", "green"};

/// O(all the names).
template <class Enum>
[[nodiscard]] std::optional<Enum> value_called(std::string_view name) {
  std::string_view names = value_names<Enum>;
  for (int value = 0; !names.empty(); ++value, names.remove_prefix(names.find(' ') + 1)) {
    if (names.starts_with(name) && names[name.size()] == ' ') return static_cast<Enum>(value);
  }
  return std::nullopt;
}

/// O(all the names).
template <class Enum>
[[nodiscard]] std::string_view name_of(Enum value) {
  std::string_view names = value_names<Enum>;
  for (int i = 0; i < static_cast<int>(value); ++i) names.remove_prefix(names.find(' ') + 1);
  return names.substr(0, names.find(' '));
}

}  // namespace maximin::cards
