find_package(QCustomPlotQt6 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS PrintSupport) # QCustomPlot's header includes it.
find_package(SDL2 REQUIRED)

add_library(sandtable_editors STATIC)
sandtable_layer(sandtable_editors widgets .)
target_link_libraries(sandtable_editors
  PUBLIC sandtable_viewport Qt6::Widgets
  PRIVATE Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6 SDL2::SDL2)

# SDL's header defines macros that no other source should meet.
set_source_files_properties(world/speaker.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
