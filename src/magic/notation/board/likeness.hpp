#pragma once

#include "entry/draft.hpp"

/// Whether words such as "the tapped flier" or "the Angel" fit an entry that came before.
namespace maximin::combat::notation {

/// Whether `earlier` has the numbers and the name that `pointer` gives. If it gives neither, as `fits_in_detail`.
[[nodiscard]] bool fits(const EntryDraft& pointer, const EntryDraft& earlier);

/// Whether `earlier` also has the abilities, colours, attachments and state that `pointer` gives.
[[nodiscard]] bool fits_in_detail(const EntryDraft& pointer, const EntryDraft& earlier);

[[nodiscard]] bool has_keyword(const EntryDraft& draft, Keyword keyword);

}  // namespace maximin::combat::notation
