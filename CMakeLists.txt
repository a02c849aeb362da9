cmake_minimum_required(VERSION 3.25)
project(Sandtable VERSION 0.1.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and the benchmarks" ON)

include(cmake/Settings.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGL 3DCore 3DRender)
find_package(glm REQUIRED)
find_package(tl-expected REQUIRED)

include(cmake/Targets.cmake)

add_subdirectory(model)
add_subdirectory(plugins)
add_subdirectory(viewport)
add_subdirectory(editors)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(translations)

include(cmake/Install.cmake)
if(WIN32)
  include(cmake/windows/Package.cmake)
else()
  include(cmake/Package.cmake)
endif()

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
