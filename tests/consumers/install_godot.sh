#!/usr/bin/env bash
# Unpacks Godot 4 from Debian's unstable suite into a folder, and writes FOLDER/godot to start it.
# Debian 12 has only Godot 3. Nothing is installed: Godot runs on the libraries in the folder.
set -euo pipefail

folder=$1
mkdir -p "$folder"/apt/{lists/partial,archives/partial,none} "$folder/root"
touch "$folder/apt/status"
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
    "http://deb.debian.org/debian sid main" >"$folder/apt/sources.list"
apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/apt/sources.list"
    -o "Dir::Etc::SourceParts=$folder/apt/none" -o "Dir::State::Lists=$folder/apt/lists"
    -o "Dir::State::Status=$folder/apt/status" -o "Dir::Cache=$folder/apt"
    -o "Dir::Cache::Archives=$folder/apt/archives" -o Debug::NoLocking=true)
"${apt[@]}" update
"${apt[@]}" install -y --download-only --no-install-recommends godot \
    libgl1 libglx-mesa0 libgl1-mesa-dri libvulkan1 mesa-vulkan-drivers
for package in "$folder"/apt/archives/*.deb; do
    dpkg -x "$package" "$folder/root"
done
rm -r "$folder/apt"

cat >"$folder/godot" <<'END'
#!/bin/sh
root=$(dirname "$0")/root
libraries=$root/usr/lib/$(uname -m)-linux-gnu
export LIBGL_DRIVERS_PATH="$libraries/dri"
VK_DRIVER_FILES=$(echo "$root"/usr/share/vulkan/icd.d/lvp_icd*.json)
export VK_DRIVER_FILES
exec "$libraries"/ld-linux-*.so.* --library-path "$libraries:$libraries/pulseaudio" \
    "$root/usr/bin/godot" "$@"
END
chmod +x "$folder/godot"
