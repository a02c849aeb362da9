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

# Icons are drawn now, at four times their usual size, so that the program needs no SVG library.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
file(GLOB drawings CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg theme/*.svg)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/icons ${CMAKE_CURRENT_BINARY_DIR}/theme)
foreach(drawing ${drawings})
  string(REPLACE .svg .png picture ${drawing})
  add_custom_command(OUTPUT ${picture}
    COMMAND ${RSVG_CONVERT} --width $<IF:$<STREQUAL:${drawing},icons/app.svg>,256,96>
      --output ${picture} ${CMAKE_CURRENT_SOURCE_DIR}/${drawing}
    DEPENDS ${drawing} VERBATIM)
  list(APPEND generated ${CMAKE_CURRENT_BINARY_DIR}/${picture})
endforeach()

file(GLOB written CONFIGURE_DEPENDS examples/*.sandtable examples/*.data/* examples/world/*
  examples/pictures/* shaders/* theme/*.qss)

add_library(sandtable_resources OBJECT)
target_link_libraries(sandtable_resources PRIVATE Qt6::Core)
qt_add_resources(sandtable_resources written PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${written})
qt_add_resources(sandtable_resources generated PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${generated})

if(WIN32)
  enable_language(RC)
  find_program(ICOTOOL icotool REQUIRED)
  set(SANDTABLE_ICON ${CMAKE_CURRENT_BINARY_DIR}/sandtable.ico CACHE INTERNAL "")
  foreach(size 16 24 32 48 256)
    list(APPEND sizes app-${size}.png)
    list(APPEND commands
      COMMAND ${RSVG_CONVERT} --width ${size} --output app-${size}.png ${CMAKE_CURRENT_SOURCE_DIR}/icons/app.svg)
  endforeach()
  add_custom_command(OUTPUT ${SANDTABLE_ICON} ${commands}
    COMMAND ${ICOTOOL} --create --output ${SANDTABLE_ICON} ${sizes} DEPENDS icons/app.svg)
  configure_file(packaging/sandtable.rc.in sandtable.rc)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/sandtable.rc PROPERTIES OBJECT_DEPENDS ${SANDTABLE_ICON})
  add_library(sandtable_icon OBJECT ${CMAKE_CURRENT_BINARY_DIR}/sandtable.rc)
  target_link_libraries(sandtable PRIVATE sandtable_icon)
  target_link_libraries(sandtable-editor PRIVATE sandtable_icon)
endif()
