find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(hwy REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

# Tests take longer to compile than to run. The benchmarks keep the product's level, for their baselines.
add_compile_options($<$<NOT:$<STREQUAL:$<TARGET_PROPERTY:NAME>,sandtable_bench>>:${SANDTABLE_LIGHT_OPTIMISATION}>)

add_library(test_support STATIC)
sandtable_sources(test_support core support)
target_link_libraries(test_support PUBLIC sandtable_model PRIVATE model_readers)
target_compile_definitions(test_support PRIVATE SANDTABLE_SOURCE="${PROJECT_SOURCE_DIR}")

add_executable(sandtable_tests main.cpp)
if(WIN32)
  # These need a shell, LD_PRELOAD or Debian's programs.
  set_source_files_properties(app/faults_test.cpp app/limits_test.cpp plugins/example_plugin_test.cpp
    conformance/gltf_validator_test.cpp viewport/shader_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
foreach(folder model plugins viewport app conformance)
  sandtable_sources(sandtable_tests core ${folder})
endforeach()
target_link_libraries(sandtable_tests PRIVATE
  test_support sandtable_viewport sandtable_resources
  GTest::gmock GTest::gtest rapidcheck Qt6::Test hwy::hwy)
add_dependencies(sandtable_tests sandtable)
gtest_discover_tests(sandtable_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)

# These drive the real window. Each case runs in its own process, on its own display.
add_library(gui_support STATIC)
sandtable_sources(gui_support widgets gui/support)
target_link_libraries(gui_support PUBLIC test_support sandtable_window GTest::gtest Qt6::Test)

if(WIN32)
  add_executable(sandtable_gui_tests gui/main.cpp gui/cases/first_battle_test.cpp gui/cases/modding_test.cpp)
  set_target_properties(sandtable_gui_tests PROPERTIES UNITY_BUILD OFF)
  target_precompile_headers(sandtable_gui_tests REUSE_FROM pch_widgets)
  target_link_libraries(sandtable_gui_tests PRIVATE gui_support sandtable_resources)
  gtest_discover_tests(sandtable_gui_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_PREFIX gui.
    PROPERTIES TIMEOUT 600 RESOURCE_LOCK display)
  return() # The rest is for Linux alone.
endif()

add_library(faults MODULE faults/faults.cpp)
target_link_libraries(faults PRIVATE ${CMAKE_DL_LIBS})
# The library is not sanitized, since programs that Sandtable starts, such as Xvfb, load it too.
set_target_properties(faults PROPERTIES CXX_VISIBILITY_PRESET default COMPILE_OPTIONS "" LINK_OPTIONS "")
target_compile_definitions(sandtable_tests PRIVATE SANDTABLE_FAULTS="$<TARGET_FILE:faults>")
add_dependencies(sandtable_tests faults)

add_executable(sandtable_gui_tests gui/main.cpp)
sandtable_sources(sandtable_gui_tests widgets gui/cases)
target_link_libraries(sandtable_gui_tests PRIVATE gui_support sandtable_resources)
add_dependencies(sandtable_gui_tests sandtable)
# Their cost starts them first, so that the longest does not run alone at the end.
gtest_discover_tests(sandtable_gui_tests DISCOVERY_MODE PRE_TEST TEST_PREFIX gui.
  PROPERTIES TIMEOUT 1200 COST 10)
gtest_discover_tests(sandtable_gui_tests DISCOVERY_MODE PRE_TEST TEST_PREFIX gui. TEST_SUFFIX .ru
  TEST_FILTER "*Manual*" PROPERTIES TIMEOUT 600 ENVIRONMENT SANDTABLE_TEST_LANGUAGE=ru)

# These need Blender, Godot, OpenUSD, Chromium, ffmpeg and GNU parallel: see ./dev test --consumers.
add_executable(sandtable_consumers EXCLUDE_FROM_ALL main.cpp)
sandtable_sources(sandtable_consumers core consumers)
target_link_libraries(sandtable_consumers PRIVATE test_support sandtable_resources GTest::gmock GTest::gtest)
add_dependencies(sandtable_consumers sandtable)

# A test builds the manual's plugin on its own. This target is for lint, which needs its flags.
add_library(example_plugin MODULE EXCLUDE_FROM_ALL)
sandtable_layer(example_plugin core ../docs/plugin)
target_link_libraries(example_plugin PRIVATE sandtable_model)

if(SANDTABLE_SANITIZE STREQUAL thread)
  target_include_directories(sandtable_model BEFORE PRIVATE support/threads)
  add_executable(sandtable_simulation_tests main.cpp)
  sandtable_sources(sandtable_simulation_tests core model/simulation)
  sandtable_sources(sandtable_simulation_tests core model/playback)
  target_link_libraries(sandtable_simulation_tests PRIVATE
    test_support sandtable_resources GTest::gmock GTest::gtest rapidcheck Qt6::Test hwy::hwy)
  add_dependencies(sandtable_simulation_tests sandtable_plugins)
endif()

# It links only where the sanitizers include the fuzzer's: see ./dev fuzz.
add_executable(sandtable_fuzz EXCLUDE_FROM_ALL)
sandtable_sources(sandtable_fuzz core fuzz)
target_link_libraries(sandtable_fuzz PRIVATE test_support)
target_link_options(sandtable_fuzz PRIVATE -fsanitize=fuzzer)
add_dependencies(sandtable_fuzz sandtable_plugins)

find_package(benchmark REQUIRED)
# Baselines for the benchmarks.
find_package(assimp REQUIRED)
find_package(nanoflann REQUIRED)
find_library(DETOUR Detour REQUIRED)
find_library(DETOUR_CROWD DetourCrowd REQUIRED)

add_executable(sandtable_bench EXCLUDE_FROM_ALL)
sandtable_sources(sandtable_bench widgets bench)
target_link_libraries(sandtable_bench PRIVATE
  gui_support sandtable_resources benchmark::benchmark
  assimp::assimp nanoflann::nanoflann ${DETOUR_CROWD} ${DETOUR})
add_dependencies(sandtable_bench sandtable)
