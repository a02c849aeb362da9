"""Makes materials that take a team's colour and a tint from whatever shows them."""

from typing import Any

import bpy

from .data import Entry, Export, linear
from .nodes import Tree, sockets_named


def _instance_attribute(tree: Tree, name: str) -> Any:
    """Reads an attribute of the instance, or else a custom property of the object."""
    return tree.add("ShaderNodeAttribute", {}, attribute_type="INSTANCER", attribute_name=name)


def _texture(tree: Tree, export: Export, entry: Entry, key: str) -> Any:
    return tree.add(
        "ShaderNodeTexImage", {},
        image=export.image(entry[key], is_data=key in ("normalMap", "metalRoughnessMap")),
        interpolation="Closest" if entry["isNearest"] else "Linear",
        extension="EXTEND" if entry["isClamped"] else "REPEAT",
    ).outputs


def _color_and_alpha(tree: Tree, export: Export, entry: Entry, has_colors: bool) -> tuple[Any, Any]:
    color: Any = entry["color"][:3]
    alpha: Any = entry["color"][3]
    if "texture" in entry:
        texture = _texture(tree, export, entry, "texture")
        color = tree.product(color, texture["Color"])
        alpha = tree.math("MULTIPLY", alpha, texture["Alpha"])
    if has_colors:
        color = tree.product(color, tree.value("ShaderNodeAttribute", {}, attribute_name="Color"))
    if entry["dye"] > 0:
        red, green, blue = tree.components(color)
        brightness = tree.math("MAXIMUM", red, tree.math("MAXIMUM", green, blue))
        team = tree.product(_instance_attribute(tree, "team").outputs["Color"], brightness)
        color = tree.mix(color, team, entry["dye"])
    # A missing attribute reads as 0, so the tint is stored as what it takes away.
    dimming = _instance_attribute(tree, "dimming").outputs["Color"]
    color = tree.product(color, tree.vector_math("SUBTRACT", (1, 1, 1), dimming))
    if entry["cutoff"] > 0:
        return color, tree.math("GREATER_THAN", alpha, entry["cutoff"])
    return color, alpha if entry["isBlended"] else 1.0


def _surface(tree: Tree, export: Export, entry: Entry, color: Any) -> Any:
    if not entry["isLit"]:
        return tree.value("ShaderNodeEmission", {"Color": color})
    inputs = {"Base Color": color, "Roughness": entry["roughness"], "Metallic": entry["metalness"]}
    if "metalRoughnessMap" in entry:
        factors = tree.components(_texture(tree, export, entry, "metalRoughnessMap")["Color"])
        inputs["Roughness"] = tree.math("MULTIPLY", entry["roughness"], factors[1])
        inputs["Metallic"] = tree.math("MULTIPLY", entry["metalness"], factors[2])
    if "normalMap" in entry:
        bumps = _texture(tree, export, entry, "normalMap")["Color"]
        inputs["Normal"] = tree.value("ShaderNodeNormalMap", {"Color": bumps})
    shader = tree.add("ShaderNodeBsdfPrincipled", inputs)
    for name in ("Specular", "Specular IOR Level"):  # Blender 4 has renamed it.
        for socket in sockets_named(shader.inputs, name):
            socket.default_value = 0.5 * (1 - entry["roughness"])
    if not any(entry["emission"]):
        return shader.outputs[0]
    emission = (*entry["emission"], 1)
    if "emissionMap" in entry:
        pattern = _texture(tree, export, entry, "emissionMap")["Color"]
        emission = tree.product(entry["emission"], pattern)
    glow = tree.value("ShaderNodeEmission", {"Color": emission})
    return tree.value("ShaderNodeAddShader", {0: shader.outputs[0], 1: glow})


def _in_haze(tree: Tree, surface: Any, daylight: Entry) -> Any:
    """Haze thins as the camera rises above the surface."""
    distance = tree.add("ShaderNodeCameraData", {}).outputs["View Distance"]
    rise = tree.components(tree.add("ShaderNodeNewGeometry", {}).outputs["Incoming"])[2]
    height = tree.math("MAXIMUM", tree.math("MULTIPLY", rise, distance), 0)
    metres = tree.math("MULTIPLY_ADD", height, daylight["hazeMetres"] / 60, daylight["hazeMetres"])
    clear = tree.math("EXPONENT", tree.math("DIVIDE", tree.math("MULTIPLY", distance, -1), metres))
    # Sandtable mixes haze in sRGB. The power gives nearly the same colours in linear light.
    density = tree.math("POWER", tree.math("SUBTRACT", 1, clear), 1.3)
    is_seen = tree.add("ShaderNodeLightPath", {}).outputs["Is Camera Ray"]
    haze = tree.value("ShaderNodeEmission", {"Color": linear(daylight["hazeColor"])})
    share = tree.math("MULTIPLY", density, is_seen)
    return tree.value("ShaderNodeMixShader", {0: share, 1: surface, 2: haze})


def make_material(export: Export, entry: Entry, has_colors: bool) -> Any:
    material = bpy.data.materials.new(entry["name"])
    material.diffuse_color = entry["color"]
    material.use_nodes = True
    material.node_tree.nodes.clear()
    tree = Tree(material.node_tree)
    color, alpha = _color_and_alpha(tree, export, entry, has_colors)
    surface = _in_haze(tree, _surface(tree, export, entry, color), export.manifest["daylight"])
    if entry["isBlended"] or entry["cutoff"] > 0:
        clear = tree.value("ShaderNodeBsdfTransparent", {})
        surface = tree.value("ShaderNodeMixShader", {0: alpha, 1: clear, 2: surface})
        material.blend_method = "HASHED"
    tree.add("ShaderNodeOutputMaterial", {"Surface": surface})
    # Haze is an emission, which must not make a lamp of every triangle.
    if bpy.app.version < (3, 5):
        material.cycles.sample_as_light = False
    else:
        material.cycles.emission_sampling = "NONE"
    return material
