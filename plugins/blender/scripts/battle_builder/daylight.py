"""Makes the sun and the sky."""

import math
from typing import Any

import bpy
from mathutils import Vector

from .data import Entry, linear
from .nodes import Tree


def make_sun(daylight: Entry) -> Any:
    brightest = max(*daylight["sunlight"], 1e-6)
    light = bpy.data.lights.new("Sun", "SUN")
    light.color = [channel / brightest for channel in daylight["sunlight"]]
    light.energy = math.pi * brightest
    light.angle = math.radians(1.5)
    sun = bpy.data.objects.new("Sun", light)
    sun.rotation_euler = Vector(daylight["towardsLight"]).to_track_quat("Z", "Y").to_euler()
    return sun


def make_world(daylight: Entry) -> Any:
    """The camera and mirrors see the sky's colours, and matt surfaces are lit by its light."""
    world = bpy.data.worlds.new("Sky")
    world.use_nodes = True
    world.node_tree.nodes.clear()
    tree = Tree(world.node_tree)
    height = tree.components(tree.add("ShaderNodeTexCoord", {}).outputs["Generated"])[2]
    lowness = tree.math("POWER", tree.math("SUBTRACT", 1, tree.math("MAXIMUM", height, 0)), 7)
    sky = tree.mix(linear(daylight["zenith"])[:3], linear(daylight["horizon"])[:3], lowness)
    is_diffuse = tree.add("ShaderNodeLightPath", {}).outputs["Is Diffuse Ray"]
    color = tree.mix(sky, daylight["skylight"], is_diffuse)
    background = tree.value("ShaderNodeBackground", {"Color": color})
    tree.add("ShaderNodeOutputWorld", {"Surface": background})
    return world
