find_package(TBB REQUIRED)

add_library(sandtable_model SHARED)
sandtable_layer(sandtable_model core .)
target_link_libraries(sandtable_model PUBLIC sandtable_base PRIVATE TBB::tbb)
