"""Builds node trees from expressions."""

from typing import Any

import bpy


def sockets_named(sockets: Any, name: str) -> list[Any]:
    """A node has a socket of each name for every data type, and only one type is enabled."""
    return [socket for socket in sockets if socket.name == name and socket.enabled]


class Tree:
    """Wherever a method takes a value, it takes a constant or another node's output."""

    def __init__(self, tree: Any) -> None:
        self.tree = tree

    def add(self, kind: str, inputs: dict[Any, Any], **settings: Any) -> Any:
        """Adds a node. `inputs` has values by the name or the number of the socket."""
        node = self.tree.nodes.new(kind)
        node.location = (220 * (len(self.tree.nodes) // 4), -260 * (len(self.tree.nodes) % 4))
        for name, value in settings.items():
            setattr(node, name, value)
        for key, value in inputs.items():
            is_name = isinstance(key, str)
            socket = sockets_named(node.inputs, str(key))[0] if is_name else node.inputs[key]
            if isinstance(value, bpy.types.NodeSocket):
                self.tree.links.new(value, socket)
            else:
                socket.default_value = value
        return node

    def value(self, kind: str, inputs: dict[Any, Any], **settings: Any) -> Any:
        """Adds a node, and returns its first enabled output."""
        return next(each for each in self.add(kind, inputs, **settings).outputs if each.enabled)

    def math(self, operation: str, *values: Any) -> Any:
        return self.value("ShaderNodeMath", dict(enumerate(values)), operation=operation)

    def vector_math(self, operation: str, *values: Any) -> Any:
        return self.value("ShaderNodeVectorMath", dict(enumerate(values)), operation=operation)

    def vector(self, x: Any, y: Any, z: Any) -> Any:
        return self.value("ShaderNodeCombineXYZ", {0: x, 1: y, 2: z})

    def components(self, vector: Any) -> Any:
        return self.add("ShaderNodeSeparateXYZ", {0: vector}).outputs

    def product(self, first: Any, *others: Any) -> Any:
        for other in others:
            first = self.vector_math("MULTIPLY", first, other)
        return first

    def mix(self, start: Any, end: Any, share: Any) -> Any:
        """Interpolates vectors or colours."""
        inputs = {"Factor": share, "A": start, "B": end}
        return self.value("ShaderNodeMix", inputs, data_type="VECTOR")
