"""The sample level: a temple court at dusk. X runs from the mirror to the window."""

import numpy as np

from shapes import Kind, Light, Scene, Surface, Vector, ball, box_sides, hoop, lining, mesh, panel, stretched, turned

PILLARS = (-480, -288, -96, 96, 288, 480)
BAYS = (-384, -192, 0, 192, 384)
WALL_TOP = 192


def block(scene: Scene, low: Vector, high: Vector, sides: str, material: str = "stone", top: str = "") -> None:
    """A solid box, of which only the named sides can be seen."""
    low, high = np.minimum(low, high).tolist(), np.maximum(low, high).tolist()
    scene.boxes.append((low, high))
    for name, (corner, right, up) in box_sides(low, high).items():
        if name not in sides:
            continue
        own = top if top and name == "Z" else material
        if own == "trim":
            if np.linalg.norm(up) > np.linalg.norm(right):
                corner, right, up = np.add(corner, right).tolist(), up, np.negative(right).tolist()
            scene.surfaces.append(
                panel(own, corner, right, up, repeats=(round(float(np.linalg.norm(right) / np.linalg.norm(up))), 1))
            )
        else:
            scene.surfaces.append(panel(own, corner, right, up, scale=192 if own == "stone" else 128))


def halo(scene: Scene, center: Vector, radius: float, material: str = "halo") -> None:
    # A mesh, because the engine hides a planar surface from behind even if it turns to face the eye.
    corner = np.add(center, (0, radius, -radius)).tolist()
    scene.surfaces.append(
        mesh(material, panel(material, corner, (0, -2 * radius, 0), (0, 0, 2 * radius), cell=999).points)
    )


def add_ground(scene: Scene) -> None:
    def slab(x0: float, y0: float, x1: float, y1: float) -> None:
        block(scene, (x0, y0, -176), (x1, y1, 0), "Z", "floor")

    for side in (-1, 1):
        slab(-512, side * 224, 0, side * 384)
        slab(0, side * 224, 512, side * 384)
        slab(-512, side * 96, 0, side * 176)
        slab(0, side * 96, 512, side * 176)
        slab(-512, side * 176, -384, side * 224)
        slab(256, side * 176, 512, side * 224)
        add_lava_channel(scene, min(side * 176, side * 224))
    for x0, x1 in ((-512, -448), (-320, -160), (128, 512)):
        slab(x0, -96, x1, 96)

    scene.surfaces += lining("stone", (-448, -96, -160), (-320, 96, 0), "xXyYz", scale=192)
    block(scene, (-448, -96, -176), (-320, 96, -160), "")
    scene.fogs.append(("mist", (-448, -96, -160), (-320, 96, 0)))
    scene.surfaces.append(panel("mist", (-448, -96, 0), (128, 0, 0), (0, 192, 0), lightmapped=False))
    scene.lights.append(Light((-384, 0, 16), 0xB090FF, 70))
    scene.surfaces.append(panel("emblem", (-304, -64, 0), (128, 0, 0), (0, 128, 0), cell=128))


def add_lava_channel(scene: Scene, y: float) -> None:
    scene.surfaces += lining("stone", (-384, y, -16), (256, y + 48, 0), "xXyY", scale=192)
    block(scene, (-384, y, -176), (256, y + 48, -14), "")
    for x in (-384, -64):
        scene.surfaces.append(panel("lava", (x, y, -9), (320, 0, 0), (0, 48, 0), scale=96, cell=48, lightmapped=False))
    for x in (-240, -48, 144):
        scene.surfaces.append(panel("grate", (x, y, 0), (96, 0, 0), (0, 48, 0), scale=48))
    scene.lights += [Light((x, y + 24, 6), 0xFF5A14, 36) for x in range(-352, 256, 64)]


def add_pool(scene: Scene) -> None:
    scene.surfaces += lining("mosaic", (-160, -96, -32), (128, 96, 0), "xXyYz", scale=64)
    block(scene, (-160, -96, -176), (128, 96, -32), "")
    for side in (-1, 1):
        block(scene, (-172, side * 96, 0), (140, side * 108, 10), "xXyYZ", "trim", "stone")
    for x in (-172, 128):
        block(scene, (x, -96, 0), (x + 12, 96, 10), "xXZ", "trim", "stone")
    for x in (-160, -16):
        scene.surfaces.append(
            panel("water", (x, -96, 2), (144, 0, 0), (0, 192, 0), scale=128, cell=24, lightmapped=False)
        )

    center = (16, 0, 88)
    scene.surfaces.append(
        turned(
            "lacquer",
            (16, 0, -32),
            [(30, 0), (30, 26), (26, 36), (6, 44), (10, 62), (14, 72), (24, 74), (12, 76), (1, 76)],
            (2, 1),
        )
    )
    scene.cylinders.append((16, 0, 8, -32, 42))
    scene.surfaces.append(mesh("orb", ball(center, 19, 19), (2, 1)))
    halo(scene, center, 72, "orb_halo")
    scene.lights += [Light(center, 0x50E0E8, 85), Light((-90, 0, 0), 0x70E0FF, 45), Light((90, 0, 0), 0x70E0FF, 35)]
    scene.brush_models.append(
        [mesh("gold", hoop((0, 0, 0), *ring)) for ring in ((41, 2.2, 90, 50), (35, 1.8, 55, 170), (29, 1.5, 25, 290))]
    )
    scene.entities.append({"classname": "func_rotating", "model": "*1", "origin": "16 0 88", "speed": "24"})


def add_colonnade(scene: Scene, side: int) -> None:
    y, inward = side * 264, "y" if side > 0 else "Y"
    block(scene, (-512, side * 384, 0), (512, side * 400, WALL_TOP + 64), "")
    for x in BAYS:
        scene.surfaces.append(panel("wall_glow", (x - side * 96, side * 384, 0), (side * 192, 0, 0), (0, 0, WALL_TOP)))
        scene.lights.append(Light((x, side * 356, 96), 0x30D8D0, 34))
    for x in (-496, 496):
        scene.surfaces.append(
            panel("stone", (x - side * 16, side * 384, 0), (side * 32, 0, 0), (0, 0, WALL_TOP), scale=192)
        )

    for x in PILLARS:
        block(scene, (x - 20, y - 20, 0), (x + 20, y + 20, 12), "xXyYZ")
        scene.surfaces.append(turned("lacquer", (x, y, 12), [(14, 0), (14, 78), (13, 156)]))
        scene.cylinders.append((x, y, 12.5, 12, 168))
        block(scene, (x - 8, side * 276, 176), (x + 8, side * 384, WALL_TOP), "xXz", "trim")
    for x in (-512, 0):
        block(scene, (x, y - 12, 168), (x + 512, y + 12, WALL_TOP), "yYz", "trim")
        block(scene, (x, side * 216, WALL_TOP), (x + 512, side * 400, WALL_TOP + 8), "z", "roof")
        block(scene, (x, side * 212, WALL_TOP - 2), (x + 512, side * 216, WALL_TOP + 10), inward + "z", "trim")
        profile = ((side * 212, WALL_TOP + 10), (side * 320, WALL_TOP + 22), (side * 384, WALL_TOP + 128))
        points = np.array(
            [[(x + 256 + side * along, *place) for along in (-256, 0, 256)] for place in profile], dtype=float
        )
        scene.surfaces.append(Surface("roof", Kind.PATCH, points, stretched(points, (8, 3))))

    for x in BAYS[::2]:
        scene.surfaces.append(mesh("lantern", ball((x, y, 136), 15, 17, 16)))
        scene.surfaces.append(turned("gold", (x, y, 152), [(3, 0), (0.6, 2), (0.6, 16)], lightmapped=False))
        halo(scene, (x, y, 136), 52)
        scene.lights.append(Light((x, y, 128), 0xFFA050, 72))
    for x in BAYS[1::2]:
        scene.surfaces.append(panel("banner", (x - side * 26, y, 64), (side * 52, 0, 0), (0, 0, 104), cell=13))
        scene.lights.append(Light((x, side * 200, 120), 0xFFD0A0, 52))


def add_brazier(scene: Scene, x: float, y: float, z: float) -> None:
    stand = [(18, 0), (16, 6), (6, 10), (2, 22), (6, 34), (22, 36), (24, 50), (20, 50), (18, 46)]
    scene.surfaces.append(turned("gold", (x, y, z), stand, lightmapped=False))
    scene.surfaces.append(turned("lava", (x, y, z + 46), [(19, 0), (12, 4), (0.5, 4)], (1, 0.25), lightmapped=False))
    scene.cylinders.append((x, y, 12, z + 36, z + 46))
    scene.surfaces.append(mesh("flame", panel("flame", (x, y + 26, z + 42), (0, -52, 0), (0, 0, 96), cell=999).points))
    halo(scene, (x, y, z + 76), 84)
    scene.lights.append(Light((x, y, z + 80), 0xFF9038, 120))


def add_shrine(scene: Scene) -> None:
    for level, x in enumerate((288, 312, 336)):
        block(scene, (x, -216 + 16 * level, 12 * level), (512, 216 - 16 * level, 12 * level + 12), "xyY", "trim")
        block(scene, (x, -216 + 16 * level, 12 * level), (512, 216 - 16 * level, 12 * level + 12), "Z", "floor")
    for side in (-1, 1):
        block(scene, (512, side * 176, 0), (528, side * 400, WALL_TOP + 8), "x")
        block(scene, (488, side * 96, 36), (528, side * 176, 304), "xyY")
        scene.surfaces.append(turned("lacquer", (468, side * 164, 36), [(15, 0), (15, 134), (14, 268)]))
        scene.cylinders.append((468, side * 164, 13, 36, 304))
        add_brazier(scene, 376, side * 136, 36)
        scene.brush_models.append(
            [
                panel("trim", *box_sides((-14, -14, -14), (14, 14, 0))[name], repeats=(2, 1), lightmapped=False)
                for name in "xXyYZ"
            ]
        )
        scene.entities.append(
            {
                "classname": "func_static",
                "model": f"*{len(scene.brush_models)}",
                "origin": f"440 {side * 56} 50",
                "model2": "models/sample/vase.md3",
            }
        )
    block(scene, (488, -96, 36), (528, 96, 96), "x")
    block(scene, (488, -96, 288), (528, 96, 304), "x")
    block(scene, (448, -200, 304), (528, 200, 328), "xyYz", "trim")

    # The wall around the round window: a ring of points from the circle out to a square.
    angles = np.linspace(0, 2 * np.pi, 25)
    outward = np.stack([0 * angles, -np.cos(angles), np.sin(angles)], axis=-1)
    scene.surfaces.append(panel("stone", (488, 96, 96), (0, -192, 0), (0, 0, 192), scale=192))
    wall = scene.surfaces[-1]
    wall.points = np.array([outward * 96 / np.abs(outward).max(axis=1, keepdims=True), outward * 90]) + (488, 0, 192)
    wall.tex_coords = wall.points[..., 1:] / -192
    scene.surfaces.append(mesh("gold", hoop((486, 0, 192), 90, 5, 90)))
    scene.surfaces.append(panel("glass", (492, 92, 100), (0, -184, 0), (0, 0, 184), lightmapped=False))
    scene.lights += [Light((430, 0, 192), 0xD870C0, 70), Light((300, 0, 300), 0xFFB070, 90)]

    # The eaves sweep up at their ends.
    rows = ((424, 256, 328, 30), (476, 196, 344, 8), (500, 168, 428, 12))
    points = np.array(
        [
            [(x, half * across, z + lift * (abs(across) == 1)) for across in (1, 0.75, 0, -0.75, -1)]
            for x, half, z, lift in rows
        ],
        dtype=float,
    )
    scene.surfaces.append(Surface("roof", Kind.PATCH, points, stretched(points, (8, 2))))
    beam = np.array([(449, 200 * across, 327) for across in (1, 0.75, 0, -0.75, -1)])
    soffit = np.array([beam, (beam + points[0]) / 2, points[0]])
    scene.surfaces.append(Surface("roof", Kind.PATCH, soffit, stretched(soffit, (8, 0.5))))
    block(scene, (476, -176, 328), (528, 176, 350), "yY")
    scene.surfaces.append(mesh("gold", ball((500, 0, 438), 12, 14)))


def add_mirror_wall(scene: Scene) -> None:
    for side in (-1, 1):
        block(scene, (-528, side * 112, 0), (-512, side * 400, WALL_TOP + 8), "X")
        block(scene, (-528, side * 96, 0), (-504, side * 112, 176), "XyY", "trim")
        add_brazier(scene, -468, side * 144, 0)
    block(scene, (-528, -112, 176), (-504, 112, WALL_TOP + 8), "XyYz", "trim")
    block(scene, (-528, -96, 0), (-504, 96, 16), "XZ", "trim")
    scene.surfaces.append(panel("mirror", (-510, -96, 16), (0, 192, 0), (0, 0, 160), cell=999, lightmapped=False))
    scene.entities.append({"classname": "misc_portal_surface", "origin": "-490 0 96"})


def build() -> Scene:
    scene = Scene(low=(-528, -400, -176), high=(528, 400, 640))
    scene.entities.append({"classname": "worldspawn", "message": "The Lacquer Court"})
    for origin, angles in (
        ("-216 -156 24", "-8 19 0"),
        ("-128 136 24", "4 205 0"),
        ("400 0 60", "4 180 0"),
        ("-400 322 24", "0 -8 0"),
    ):
        scene.entities.append({"classname": "info_player_deathmatch", "origin": origin, "angles": angles})
    scene.entities.append({"classname": "info_player_intermission", "origin": "-360 -150 190", "angles": "12 20 0"})
    add_ground(scene)
    add_pool(scene)
    add_colonnade(scene, -1)
    add_colonnade(scene, 1)
    add_shrine(scene)
    add_mirror_wall(scene)
    scene.surfaces += lining("sky", (-528, -400, 0), scene.high, "xXyYZ", cell=9999, lightmapped=False)
    return scene
