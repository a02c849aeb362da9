find_package(assimp REQUIRED)
sandtable_plugin(assimp assimp::assimp)
