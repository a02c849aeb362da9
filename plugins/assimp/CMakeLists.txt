find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
sandtable_plugin(assimp assimp::assimp meshoptimizer::meshoptimizer)
