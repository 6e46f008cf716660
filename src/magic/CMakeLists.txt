# Magic's layers. Each may link only those before it.
foreach(layer model text catalog notation solvers engine plan review verify practice)
  add_subdirectory(${layer})
endforeach()

# All that a program needs to put a combat question.
add_library(maximin_combat INTERFACE)
add_library(maximin::combat ALIAS maximin_combat)
set_target_properties(maximin_combat PROPERTIES EXPORT_NAME combat)
target_link_libraries(maximin_combat INTERFACE maximin::rules_text maximin::combat_notation maximin::combat_plan)
