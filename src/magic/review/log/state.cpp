#include "maximin/arena/state.hpp"

#include <algorithm>

namespace maximin::arena {

bool Annotation::is(std::string_view type) const { return std::ranges::find(types, type) != types.end(); }

bool Annotation::affects(int id) const { return std::ranges::find(affected, id) != affected.end(); }

int Annotation::number(std::string_view key) const {
  const auto found = numbers.find(key);
  return found == numbers.end() || found->second.empty() ? 0 : found->second.front();
}

const Object* Snapshot::find(int id) const {
  const auto found = std::ranges::lower_bound(battlefield, id, {}, &Object::id);
  return found != battlefield.end() && found->id == id ? &*found : nullptr;
}

bool has_type(const Object& object, std::string_view type) {
  return std::ranges::find(object.types, type) != object.types.end() ||
         std::ranges::find(object.subtypes, type) != object.subtypes.end();
}

}  // namespace maximin::arena
