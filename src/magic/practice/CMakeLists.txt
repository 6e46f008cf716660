maximin_part(practice SOURCES arena.cpp deal.cpp view.cpp USES maximin::twin)
