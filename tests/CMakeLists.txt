find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(hwy REQUIRED)
find_package(benchmark REQUIRED)
# Baselines for the benchmarks.
find_package(assimp REQUIRED)
find_package(nanoflann REQUIRED)
find_library(DETOUR Detour REQUIRED)
find_library(DETOUR_CROWD DetourCrowd REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

# Tests take longer to compile than to run. The benchmarks keep the product's level, for their baselines.
add_compile_options($<$<AND:$<CONFIG:Release>,$<NOT:$<STREQUAL:$<TARGET_PROPERTY:NAME>,sandtable_bench>>>:-O1>)

add_library(test_support STATIC)
sandtable_sources(test_support core support)
# The plugin runs this parser in a child process, where a fuzzer would not see it.
target_sources(test_support PRIVATE ../plugins/assimp/fbx_points.cpp)
target_link_libraries(test_support PUBLIC sandtable_model)
target_compile_definitions(test_support PRIVATE SANDTABLE_SOURCE="${PROJECT_SOURCE_DIR}")

add_library(faults MODULE faults/faults.cpp)
target_link_libraries(faults PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(faults PROPERTIES CXX_VISIBILITY_PRESET default)

add_executable(sandtable_tests main.cpp)
foreach(folder model plugins viewport app conformance)
  sandtable_sources(sandtable_tests core ${folder})
endforeach()
target_link_libraries(sandtable_tests PRIVATE
  test_support sandtable_viewport sandtable_resources
  GTest::gmock GTest::gtest rapidcheck Qt6::Test hwy::hwy)
set_property(SOURCE app/faults_test.cpp PROPERTY
  COMPILE_DEFINITIONS SANDTABLE_FAULTS="$<TARGET_FILE:faults>")
add_dependencies(sandtable_tests sandtable faults)
gtest_discover_tests(sandtable_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

# Each tests/gui/*_test.cpp is a Qt Test program that drives the real window on its own display.
find_program(XVFB_RUN xvfb-run)
add_library(gui_support STATIC)
sandtable_sources(gui_support widgets gui/support)
target_link_libraries(gui_support PUBLIC test_support sandtable_window Qt6::Test)
file(GLOB gui_tests CONFIGURE_DEPENDS gui/*_test.cpp)
foreach(source ${gui_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source} gui/${name}.h)
  set_target_properties(${name} PROPERTIES AUTOMOC ON)
  target_precompile_headers(${name} REUSE_FROM pch_widgets)
  target_link_libraries(${name} PRIVATE gui_support sandtable_resources)
  add_dependencies(${name} sandtable)
  add_test(NAME gui.${name}
    COMMAND ${XVFB_RUN} -a -s "-screen 0 1366x768x24" $<TARGET_FILE:${name}>)
  set_tests_properties(gui.${name} PROPERTIES
    ENVIRONMENT QT_QPA_PLATFORM=xcb RESOURCE_LOCK display TIMEOUT 600)
endforeach()

add_test(NAME gui.manual_test.ru
  COMMAND ${XVFB_RUN} -a -s "-screen 0 1366x768x24" $<TARGET_FILE:manual_test>)
set_tests_properties(gui.manual_test.ru PROPERTIES
  ENVIRONMENT "QT_QPA_PLATFORM=xcb;SANDTABLE_TEST_LANGUAGE=ru" RESOURCE_LOCK display TIMEOUT 600)

# The monkey takes two minutes, and several times that under a sanitizer.
set_tests_properties(gui.trust_test PROPERTIES
  ENVIRONMENT "QT_QPA_PLATFORM=xcb;QTEST_FUNCTION_TIMEOUT=1200000" TIMEOUT 1500)

# These need Blender, OpenUSD, Chromium, ffmpeg and GNU parallel: see ./dev test --consumers.
add_executable(sandtable_consumers EXCLUDE_FROM_ALL main.cpp)
sandtable_sources(sandtable_consumers core consumers)
target_link_libraries(sandtable_consumers PRIVATE test_support GTest::gmock GTest::gtest)
add_dependencies(sandtable_consumers sandtable)

# A test builds the manual's plugin on its own. This target is for lint, which needs its flags.
add_library(example_plugin MODULE EXCLUDE_FROM_ALL)
sandtable_layer(example_plugin core ../docs/plugin)
target_link_libraries(example_plugin PRIVATE sandtable_model)

if(SANDTABLE_SANITIZE STREQUAL thread)
  target_include_directories(sandtable_model BEFORE PRIVATE support/threads)
  add_executable(sandtable_simulation_tests main.cpp)
  sandtable_sources(sandtable_simulation_tests core model/simulation)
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

add_executable(sandtable_bench EXCLUDE_FROM_ALL)
sandtable_sources(sandtable_bench widgets bench)
target_link_libraries(sandtable_bench PRIVATE
  gui_support sandtable_resources benchmark::benchmark
  assimp::assimp nanoflann::nanoflann ${DETOUR_CROWD} ${DETOUR})
add_dependencies(sandtable_bench sandtable)
