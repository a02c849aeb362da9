# What find_package(Sandtable) reads. A plugin links to Sandtable::model.

include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Core Gui)
find_dependency(glm)
find_dependency(tl-expected)

include(${CMAKE_CURRENT_LIST_DIR}/SandtableTargets.cmake)

# Where the installed program looks for plugins.
get_filename_component(SANDTABLE_PLUGIN_DIR ${CMAKE_CURRENT_LIST_DIR}/../../sandtable/plugins ABSOLUTE)
