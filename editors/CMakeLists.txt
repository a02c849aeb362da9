find_package(QCustomPlotQt6 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS PrintSupport) # QCustomPlot's header includes it.

add_library(sandtable_editors STATIC)
sandtable_layer(sandtable_editors widgets .)
target_link_libraries(sandtable_editors
  PUBLIC sandtable_viewport Qt6::Widgets
  PRIVATE Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
