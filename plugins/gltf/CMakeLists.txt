find_package(TinyGLTF REQUIRED)
sandtable_plugin(gltf TinyGLTF::TinyGLTF)
