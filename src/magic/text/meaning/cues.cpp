#include "meaning/cues.hpp"

#include <array>

namespace maximin::cards {

using combat::Happening;

namespace {

struct Cue {
  /// Parted by `|`.
  std::string_view words;
  Happening happening;
};

/// The words by which a trigger can speak of something that the engine plays, each with a happening that comes no
/// later.
constexpr auto cues = std::to_array<Cue>({
    {"upkeep|upkeeps", Happening::upkeep},
    {"draw step", Happening::draw_step},
    {"main phase|main phases", Happening::first_main_phase},
    {"main phase|main phases", Happening::second_main_phase},
    {"beginning of combat|beginning of each combat", Happening::beginning_of_combat},
    {"end of combat", Happening::end_of_combat},
    {"end step|end steps", Happening::end_step},
    {"phases in|phase in|phases out|phase out|becomes night|becomes day", Happening::untap_step},
    {"attack|attacks|attacked|exert", Happening::attacks},
    {"block|blocks|become blocked|becomes blocked", Happening::blocks},
    {"damage|fights|fight", Happening::deals_damage},
    {"die|dies|leaves the battlefield|leave the battlefield|sacrifice|sacrifices|sacrificed|put into|exiled|returned|"
     "destroys|unattached|lose control|forage",
     Happening::leaves},
    {"enter|enters|entering|create|creates|created|investigate|becomes attached|play a land|plays a land",
     Happening::enters},
    {"tap|taps|becomes tapped|become tapped|is tapped|crews|saddles|crewed|becomes saddled|regenerates",
     Happening::becomes_tapped},
    {"untap|untaps|becomes untapped|become untapped", Happening::becomes_untapped},
    {"the target|the targets", Happening::becomes_target},
    {"are put on|is put on|be put on|would put|you put|becomes monstrous|becomes renowned|evolves|trains|earthbend|"
     "get one or more|explores|explore",
     Happening::gets_counters},
    {"transforms|transform", Happening::transforms},
    {"face up", Happening::is_turned_face_up},
    {"your graveyard|a graveyard|'s graveyard", Happening::leaves_graveyard},
    {"life", Happening::gains_life},
    {"life", Happening::loses_life},
    {"cast|casts|expend|counters a spell|is countered|copy|give a gift|becomes attached", Happening::casts},
    {"activate|activates|activated|waterbend|becomes attached|cycle|cycles", Happening::activates},
    {"firebend", Happening::attacks},
    {"crime", Happening::commits_crime},
    {"draw|draws|connive|connives|recruit", Happening::draws},
    {"discard|discards|discarded|put into", Happening::discards},
    {"mill|mills|milled|put into", Happening::mills},
    {"scry|scries", Happening::scries},
    {"surveil|surveils|put into", Happening::surveils},
    {"search|searches|shuffle|shuffles|reveal|reveals|exiled|put into|play a card|explores|explore|seek",
     Happening::gains_card},
    // Each of these takes a line that is not read, so that play stops before it.
    {"roll|rolls|flip|coin|mutates|exploits|dungeon|tempts|ring-bearer|clash|vote|voting|discover|specializes|"
     "unlock|conjure|collect evidence|manifest dread|foretell|plotted|enlists|becomes "
     "level|championed|solve|attraction",
     Happening::never},
});

/// Whether the event surely happens to the card itself, so that the same happening to another object is no cue.
bool is_about_itself(const Words& event, Happening happening) {
  if (event.size() < 3 || event[1].text != "~" || has_words(event, "or|and|'s|,")) return false;
  const std::string& verb = event[2].text;
  return (happening == Happening::leaves && (verb == "dies" || verb == "leaves")) ||
         (happening == Happening::enters && verb == "enters") ||
         (happening == Happening::attacks && verb == "attacks") ||
         (happening == Happening::becomes_tapped && has_words(event, "~ becomes tapped"));
}

}  // namespace

std::vector<combat::Trigger> cued_triggers(const Words& event) {
  // More mana can make a play affordable, so it matters before anything is tapped.
  if (has_words(event, "for mana")) return {{Happening::has_mana}};
  // A Room that is cast enters with that door unlocked.
  if (has_words(event, "you unlock this door") && event.size() == 5)
    return {{Happening::enters, just(combat::Ref::self)}};
  // It may be done with no counter to show for it.
  if (has_words(event, "proliferate")) return {{Happening::always}};
  const bool from_library = has_words(event, "from your library|from their library|from a library") &&
                            !has_words(event, "battlefield|anywhere|dies|die|or");
  const bool is_of_dice = has_words(event, "a die|sided die") && !has_words(event, "dies|or|and");
  std::vector<combat::Trigger> triggers;
  for (const Cue& cue : cues) {
    if (!has_words(event, cue.words) || (cue.happening == Happening::leaves && (from_library || is_of_dice))) continue;
    triggers.push_back(
        {cue.happening, is_about_itself(event, cue.happening) ? just(combat::Ref::self) : combat::Filter{}});
  }
  return triggers;
}

}  // namespace maximin::cards
