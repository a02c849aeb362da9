find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(TinyGLTF REQUIRED)
# tinygltf must come first, because Debian's Draco exports the symbols of another version of it.
set(libraries TinyGLTF::TinyGLTF assimp::assimp draco::draco meshoptimizer::meshoptimizer)
sandtable_plugin(models ${libraries})
get_target_property(sources plugin_models SOURCES)
list(FILTER sources EXCLUDE REGEX reader/main)
set_target_properties(plugin_models PROPERTIES SOURCES "${sources}")

# The plugin's code, for the reader program and for the fuzzer, which cannot see into a child process.
add_library(model_readers STATIC $<TARGET_OBJECTS:plugin_models>)
set_target_properties(model_readers PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(model_readers PUBLIC sandtable_model ${libraries})

# The program in which the plugin has users' files read.
add_executable(sandtable-reader reader/main.cpp)
target_precompile_headers(sandtable-reader REUSE_FROM pch_core)
target_compile_options(sandtable-reader PRIVATE ${SANDTABLE_WARNINGS})
target_link_libraries(sandtable-reader PRIVATE model_readers)
set_target_properties(sandtable-reader PROPERTIES UNITY_BUILD OFF INSTALL_RPATH $ORIGIN/../lib)
add_dependencies(sandtable_plugins sandtable-reader)
install(TARGETS sandtable-reader DESTINATION bin)
