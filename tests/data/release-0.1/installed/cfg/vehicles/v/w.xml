<?xml version="1.0" encoding="UTF-8"?>
<Config>
<Vehicle>
<AnimationsConfigDir>w-v</AnimationsConfigDir>
<ExtModelName>v/body.osgt</ExtModelName>
<ExtTexturesDir>v/blue</ExtTexturesDir>
</Vehicle>
</Config>
