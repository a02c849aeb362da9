find_package(meshoptimizer REQUIRED)

add_library(sandtable_viewport STATIC)
sandtable_layer(sandtable_viewport core .)
target_link_libraries(sandtable_viewport
  PUBLIC sandtable_model
  PRIVATE Qt6::3DCore Qt6::3DRender meshoptimizer::meshoptimizer)
