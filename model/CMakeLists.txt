find_package(TBB REQUIRED)
find_package(Eigen3 REQUIRED)
find_library(GLU GLU REQUIRED)
find_library(STB stb REQUIRED)
find_library(SQUISH squish REQUIRED)

add_library(sandtable_model SHARED)
sandtable_layer(sandtable_model core .)
target_link_libraries(sandtable_model PUBLIC sandtable_base PRIVATE TBB::tbb Eigen3::Eigen ${GLU} ${STB} ${SQUISH})
