# How each Debian source package is built for Windows. build_libraries.sh reads this file.

# Two of Qt's files call DirectWrite classes that are built only with Direct2D.
build_qt6-base() {
    unpack
    sed -i -E 's/QT_CONFIG\(directwrite3?\)/QT_CONFIG(direct2d)/' \
        "$source"/src/{printsupport/platform/windows/qprintengine_win,plugins/platforms/windows/qwindowsintegration}.cpp
    compile "$source" "${qt[@]}" -DINPUT_opengl=desktop -DINPUT_openssl=no \
        -DFEATURE_{sql,tabletevent,dbus,vulkan,direct2d,pkg_config,system_zlib}=OFF \
        -DFEATURE_{schannel,http,dnslookup,networkdiskcache,networklistmanager,tuiotouch}=OFF \
        -DFEATURE_{mdiarea,wizard,printpreviewwidget,textodfwriter}=OFF
}

# Of Qt3D's plugins, only the renderer is built.
build_qt6-3d() {
    unpack
    sed -i -E '/add_subdirectory\(plugins.(scene|geometry|renderplug)/d' "$source/src/CMakeLists.txt"
    compile "$source" "${qt[@]}" \
        -DFEATURE_qt3d_{input,logic,extras,animation,assimp,rhi_renderer,vulkan,fbxsdk}=OFF
}

build_qt6-imageformats() {
    unpack
    compile "$source" "${qt[@]}"
}

build_qcustomplot() {
    unpack
    compile "$source" -DUSE_QT_VERSION=6 "${light[@]}"
}

# Header-only libraries are copied, since /usr/include must never be on the compiler's path.
build_headers() {
    mkdir -p "$prefix"/{include,share/cmake,licences}
    cp -rL /usr/include/{glm,tl,dtl,eigen3,stb,nlohmann,utf8,utf8.h} "$prefix/include"
    cp -r /usr/share/eigen3 "$prefix/share"
    cp -r /usr/share/cmake/{glm,tl-expected,nlohmann_json} "$prefix/share/cmake"
    for package in libglm libexpected libdtl libeigen3 libstb nlohmann-json3 libutfcpp libz-mingw-w64; do
        cp "/usr/share/doc/$package-dev/copyright" "$prefix/licences/$package.txt"
    done
}

build_stb() {
    archive stb -x c -DSTB_IMAGE_IMPLEMENTATION -DSTB_IMAGE_WRITE_IMPLEMENTATION \
        "$prefix"/include/stb/stb_image{,_write}.h
}

# Mesa's tessellator is used in place of Windows' own, which may choose other triangles.
build_libglu() {
    unpack
    archive GLU -DLIBRARYBUILD -I "$source/include" -I "$source/src/include" \
        "$source"/src/libtess/{dict,geom,memalloc,mesh,normal,priorityq,render,sweep,tess,tessmono}.c
    mkdir -p "$prefix/include/GL"
    sed 's/__declspec(dllimport)/extern/' "$source/include/GL/glu.h" >"$prefix/include/GL/glu.h"
}

build_onetbb() {
    unpack
    compile "$source" -DBUILD_SHARED_LIBS=ON -DTBB_{TEST,STRICT,ENABLE_IPO}=OFF -DTBBMALLOC_BUILD=OFF
}

build_highway() {
    unpack
    compile "$source" -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
}

build_libzip() {
    unpack
    compile "$source" -DBUILD_SHARED_LIBS=ON -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
        -DENABLE_{BZIP2,LZMA,WINDOWS_CRYPTO}=OFF
}

build_meshoptimizer() {
    unpack
    compile "$source"
}

build_libsquish() {
    unpack
    compile "$source" -DBUILD_SQUISH_WITH_OPENMP=OFF
}

build_bullet() {
    unpack
    compile "$source" -DINSTALL_LIBS=ON -DCMAKE_DISABLE_FIND_PACKAGE_OpenGL=ON \
        -DUSE_{GLUT,GRAPHICAL_BENCHMARK}=OFF \
        -DBUILD_{BULLET3,BULLET2_DEMOS,CPU_DEMOS,OPENGL3_DEMOS,EXTRAS,UNIT_TESTS,ENET,CLSOCKET}=OFF
}

build_imath() {
    unpack
    compile "$source"
}

build_openexr() {
    unpack
    compile "$source" "${light[@]}" -DOPENEXR_{BUILD_TOOLS,INSTALL_EXAMPLES}=OFF
}

build_tiff() {
    unpack
    compile "$source" -DBUILD_SHARED_LIBS=ON -Dtiff-{tools,tests,contrib,docs}=OFF
}

build_libogg() {
    unpack
    compile "$source" -DINSTALL_DOCS=OFF
}

build_libvorbis() {
    unpack
    compile "$source"
}

build_flac() {
    unpack
    compile "$source" -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF \
        -DWITH_{STACK_PROTECTOR,FORTIFY_SOURCE}=OFF
}

build_opus() {
    unpack
    configure_and_make --disable-{doc,extra-programs,stack-protector,hardening} CPPFLAGS=-D_FORTIFY_SOURCE=0
}

build_mpg123() {
    unpack
    compile "$source/ports/cmake" -DBUILD_{LIBOUT123,PROGRAMS}=OFF
}

build_lame() {
    unpack
    configure_and_make --disable-{frontend,decoder,gtktest}
}

build_libsndfile() {
    unpack
    compile "$source" -DBUILD_SHARED_LIBS=ON -DBUILD_{PROGRAMS,EXAMPLES}=OFF -DENABLE_CPACK=OFF \
        -DCMAKE_C_FLAGS=-DFLAC__NO_DLL -DCMAKE_C_STANDARD_LIBRARIES=-lshlwapi
}

build_libsdl2() {
    unpack
    compile "$source" -DSDL_{SHARED,TEST,RENDER,OPENGL,OPENGLES,VULKAN,HIDAPI,DIRECTX}=OFF \
        -DSDL_{JOYSTICK,HAPTIC,SENSOR,POWER}=OFF
}

build_draco() {
    unpack
    compile "$source" "${light[@]}"
}

build_tinygltf() {
    unpack
    compile "$source" -DTINYGLTF_BUILD_LOADER_EXAMPLE=OFF -DBUILD_SHARED_LIBS=ON "${light[@]}"
}

build_minizip() {
    unpack
}

# Debian takes minizip out of Assimp's source, so its own goes back in; the version resource
# is gone too. Sandtable reads glTF itself.
build_assimp() {
    unpack
    mkdir -p "$source/contrib/unzip"
    cp "$cache"/source/minizip/tree/{crypt.h,ioapi.[ch],unzip.[ch]} "$source/contrib/unzip"
    touch "$source/contrib/unzip/crypt.c"
    sed -i 's|"res/assimp.rc"||' "$source/code/CMakeLists.txt"
    compile "$source" "${light[@]}" -DBUILD_SHARED_LIBS=ON -DCMAKE_CXX_FLAGS="-isystem $prefix/include" \
        -DASSIMP_{NO_EXPORT,BUILD_MINIZIP}=ON -DASSIMP_BUILD_{FBX,OBJ,COLLADA,BVH}_IMPORTER=ON \
        -DASSIMP_{BUILD_ALL_IMPORTERS_BY_DEFAULT,BUILD_TESTS,BUILD_ZLIB,WARNINGS_AS_ERRORS}=OFF
}

build_googletest() {
    unpack
    compile "$source" "${light[@]}"
}

build_rapidcheck() {
    unpack
    compile "$source" "${light[@]}" -DRC_ENABLE_{GTEST,RTTI}=ON
}

# Each comes after those that it needs.
all_libraries=(
    qt6-base qt6-3d qt6-imageformats qcustomplot headers stb libglu onetbb highway libzip
    meshoptimizer libsquish bullet imath openexr tiff libogg libvorbis flac opus mpg123 lame
    libsndfile libsdl2 draco tinygltf minizip assimp googletest rapidcheck
)
