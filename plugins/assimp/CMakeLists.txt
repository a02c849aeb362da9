find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
sandtable_plugin(assimp assimp::assimp meshoptimizer::meshoptimizer)

# The same code as a program, in which the plugin has users' files read.
get_target_property(sources plugin_assimp SOURCES)
list(FILTER sources EXCLUDE REGEX reader_main)
set_target_properties(plugin_assimp PROPERTIES SOURCES "${sources}")
add_executable(sandtable-assimp reader_main.cpp $<TARGET_OBJECTS:plugin_assimp>)
set_target_properties(sandtable-assimp PROPERTIES UNITY_BUILD OFF)
target_precompile_headers(sandtable-assimp REUSE_FROM pch_core)
target_compile_options(sandtable-assimp PRIVATE ${SANDTABLE_WARNINGS})
target_link_libraries(sandtable-assimp PRIVATE
  sandtable_model assimp::assimp meshoptimizer::meshoptimizer)
set_target_properties(sandtable-assimp PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
add_dependencies(sandtable_plugins sandtable-assimp)
install(TARGETS sandtable-assimp DESTINATION bin)
