# Everything here is compiled into the program, which therefore runs from anywhere.

find_package(Python3 REQUIRED COMPONENTS Interpreter)
file(GLOB scripts CONFIGURE_DEPENDS examples/*.py)

# The examples' assets are made by the scripts beside them.
function(example_asset script output)
  set(path ${CMAKE_CURRENT_BINARY_DIR}/examples/${output})
  add_custom_command(OUTPUT ${path}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${CMAKE_CURRENT_BINARY_DIR}/examples
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/examples/${script} ${path}
    DEPENDS ${scripts})
  set(generated ${generated} ${path} PARENT_SCOPE)
endfunction()

example_asset(make_soldier.py soldier.glb)
example_asset(make_swordsman.py swordsman.glb)
example_asset(make_spearman.py spearman.glb)
example_asset(make_archer.py archer.glb)
example_asset(make_arrow.py arrow.glb)
example_asset(make_horse.py horse.glb)
example_asset(make_banner.py banner.glb)
example_asset(make_locomotive.py locomotive.glb)
example_asset(make_tank.py tank.glb)
example_asset(make_depot.py depot.glb)
example_asset(make_house.py house.glb)
example_asset(make_hills.py hills.png)
example_asset(make_ridge.py ridge.png)
example_asset(make_downs.py downs.png)
example_asset(make_fields.py fields.png)
example_asset(make_valley.py valley.png)
foreach(name oak birch pine bush rock tuft flowers fence wall)
  example_asset(make_scenery.py ${name}.glb)
endforeach()
foreach(name rifle cannon burst blow clash bow hooves step splash collapse)
  example_asset(make_sound.py ${name}.wav)
endforeach()

# The village is built of the example house.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS examples/house.sandtable)
file(READ examples/house.sandtable house)
string(REGEX MATCH "  <model.*</part>\n" house "${house}")
configure_file(examples/village.sandtable.in examples/village.sandtable @ONLY)
list(APPEND generated ${CMAKE_CURRENT_BINARY_DIR}/examples/village.sandtable)

file(GLOB written CONFIGURE_DEPENDS examples/*.sandtable examples/*.data/* examples/world/*
  examples/pictures/*
  icons/*.svg shaders/* theme/*)

add_library(sandtable_resources OBJECT)
target_link_libraries(sandtable_resources PRIVATE Qt6::Core)
qt_add_resources(sandtable_resources written PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${written})
qt_add_resources(sandtable_resources generated PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${generated})
