find_package(TBB REQUIRED)
find_package(hwy REQUIRED)
find_package(Eigen3 REQUIRED)
find_package(OpenEXR REQUIRED)
find_package(TIFF REQUIRED)
find_package(Bullet MODULE REQUIRED)
find_library(TIFFXX tiffxx REQUIRED)
find_library(GLU GLU REQUIRED)
find_library(STB stb REQUIRED)
find_library(ZIP zip REQUIRED)
find_library(SNDFILE sndfile REQUIRED)
find_library(SQUISH squish REQUIRED)

add_library(sandtable_model SHARED)
sandtable_layer(sandtable_model core .)
target_compile_definitions(sandtable_model PRIVATE SANDTABLE_BUILDS_MODEL)
target_link_libraries(sandtable_model PUBLIC sandtable_base PRIVATE
  TBB::tbb hwy::hwy Eigen3::Eigen ${TIFFXX} TIFF::TIFF OpenEXR::OpenEXR
  ${GLU} ${STB} ${ZIP} ${SQUISH} ${SNDFILE}
  ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
target_include_directories(sandtable_model SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})

# Highway compiles each of these once for every instruction set, by including it again.
set_source_files_properties(
  geometry/lanes.cpp
  simulation/perception/target_acquisition.cpp
  simulation/spatial/neighbour_query.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The headers of Bullet, and on Windows of GLU, define names that no other source should meet.
set_source_files_properties(
  geometry/capping.cpp presentation/collapse_physics.cpp presentation/ragdoll_physics.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
