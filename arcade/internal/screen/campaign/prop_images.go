package campaign

import (
	"gemfall/arcade/internal/term"
	"gemfall/arcade/internal/term/vector"
)

// The props as images. Each stands on the foot of its box.

func sunImage() vector.Drawing {
	return vector.Layers(
		halo(0xfff4b0),
		dot(50, 50, 30, 0xffd640),
		dot(47, 47, 25, 0xffe670),
	)
}

func moonImage() vector.Drawing {
	return vector.Layers(
		patch("M58 8 C4 10 2 90 58 92 Q78 91 88 74 C38 82 28 30 58 8 Z", 0xfff3b8),
		dot(30, 56, 4, 0xe8d890),
		dot(46, 78, 3, 0xe8d890),
	)
}

func cloudImage() vector.Drawing {
	return vector.Layers(
		patch("M14 98 C0 98 0 76 16 76 C16 58 36 52 44 62 C52 46 78 52 76 72 C100 68 104 98 84 98 Z", 0xe2ecf8),
		patch("M14 93 C2 92 2 76 16 76 C16 58 36 52 44 62 C52 46 78 52 76 72 C98 68 100 92 84 93 Z", term.White),
	)
}

func boltImage() vector.Drawing {
	return shape("M52 3 L74 3 56 38 74 38 32 97 44 54 27 54 Z", 0xffe850)
}

func flameImage() vector.Drawing {
	return vector.Layers(
		patch(
			"M50 98 C8 98 12 60 28 40 C30 50 34 52 36 52 C34 30 44 14 54 2 C56 30 84 42 84 68 Q84 98 50 98 Z",
			0xff4a20,
		),
		patch("M50 98 C24 98 30 70 50 46 C56 62 74 68 71 82 Q68 98 50 98 Z", 0xffb020),
		patch("M50 98 C36 98 42 82 50 72 C60 84 64 98 50 98 Z", 0xfff0a0),
	)
}

func birdImage() vector.Drawing {
	return paired(line("M8 74 Q32 56 50 88", 7, 0x302838))
}

func treeImage() vector.Drawing {
	return vector.Layers(
		shape("M44 98 L46 56 54 56 57 98 Z", 0x8a5a2b),
		shape("M28 68 C4 66 6 36 22 32 C22 0 72 0 76 28 C98 34 96 68 70 68 Q50 76 28 68 Z", 0x3fb040),
		line("M32 30 Q36 16 50 16 M20 50 Q20 42 27 41", 4, 0x9fe070),
	)
}

func pineImage() vector.Drawing {
	return vector.Layers(
		slab(45, 80, 10, 18, 0, 0x6b4220),
		shape("M50 3 L70 34 62 34 79 60 68 60 86 86 14 86 32 60 21 60 38 34 30 34 Z", 0x1a7a68),
		patch("M50 3 L67 29 57 25 50 31 43 25 33 29 Z M30 47 L42 52 50 47 58 52 70 47 76 56 24 56 Z", term.White),
	)
}

func flowerImage() vector.Drawing {
	return vector.Layers(
		line("M50 50 L50 98 M50 84 Q62 82 68 70", 6, 0x7fd040),
		spun(5, oval(50, 24, 15, 20, 0xff5f8f)).Scaled(0.66).Moved(0, -16),
		dot(50, 34, 9, 0xffe060),
	)
}

func cactusImage() vector.Drawing {
	return vector.Layers(
		limb("M50 62 L34 62 Q24 62 24 50 L24 32 M50 72 L66 72 Q76 72 76 60 L76 44", 12, 0x3f9f48),
		shape("M40 98 L40 14 C40 1 60 1 60 14 L60 98 Z", 0x48b050),
		line("M47 16 L47 92 M54 20 L54 88", 1.4, 0x2a7a38),
	)
}

func snowmanImage() vector.Drawing {
	return vector.Layers(
		oval(50, 75, 24, 22, 0xffffff),
		oval(50, 38, 17, 16, 0xffffff),
		shape("M38 22 L39 4 61 4 62 22 70 22 70 26 30 26 30 22 Z", 0x383848),
		limb("M36 53 Q50 59 64 53 L62 68", 5, 0xe83050),
		paired(dot(44, 35, 2, outlineColor)),
		patch("M49 38 L66 43 49 44 Z", 0xff8700),
	)
}

func fishImage() vector.Drawing {
	return vector.Layers(
		shape("M28 74 L4 56 10 74 4 92 Z", 0xff7020),
		oval(58, 74, 36, 21, 0xff9030),
		line("M50 56 Q58 74 50 92", 7, ivory),
		dot(78, 69, 4, outlineColor),
	)
}

func weedImage() vector.Drawing {
	return vector.Layers(
		limb("M42 96 C20 70 56 46 34 8", 8, 0x2fa858),
		limb("M58 96 C78 74 48 58 70 30", 8, 0x7fd048),
	)
}

func pillarImage() vector.Drawing {
	return vector.Layers(
		shape("M33 90 L33 14 44 4 52 16 67 10 67 90 Z", 0x8fd0c8),
		line("M42 20 L42 86 M50 24 L50 86 M58 22 L58 86", 2, 0x4f9a98),
		slab(25, 88, 50, 10, 2, 0x8fd0c8),
	)
}

func toadstoolImage() vector.Drawing {
	return vector.Layers(
		shape("M40 52 L60 52 64 97 36 97 Z", ivory),
		shape("M6 58 C6 0 94 0 94 58 Q50 68 6 58 Z", 0xe83050),
		paired(dot(27, 44, 7, ivory)),
		dot(50, 28, 8, ivory),
	)
}

func crystalImage() vector.Drawing {
	return vector.Layers(
		paired(shape("M40 97 L14 70 12 44 34 56 50 97 Z", 0xa060f0)),
		shape("M40 97 L33 30 50 4 67 30 60 97 Z", 0xc898ff),
		patch("M50 4 L50 97 40 97 33 30 Z", 0xe6d0ff),
	)
}

func templeImage() vector.Drawing {
	return vector.Layers(
		paired(slab(13, 60, 9, 32, 0, 0x6fbab8), slab(35, 60, 9, 32, 0, 0x6fbab8)),
		shape("M5 58 L50 38 95 58 95 64 5 64 Z", 0x8fd0c8),
		slab(3, 91, 94, 7, 1, 0x8fd0c8),
		dot(50, 53, 4, brass),
	)
}

func windmillImage() vector.Drawing {
	return vector.Layers(
		shape("M34 98 L41 36 50 26 59 36 66 98 Z", 0xa8703a),
		slab(45, 82, 10, 16, 3, 0x4a2c18),
		spun(4, shape("M50 50 L49 6 63 6 60 38 Z", ivory)).Turned(35).Scaled(0.8).Moved(0, -12),
		oval(50, 38, 4, 4, 0xe83050),
	)
}

func gearImage() vector.Drawing {
	return vector.Layers(
		spun(8, slab(42, 4, 16, 22, 3, 0xa87828)),
		oval(50, 50, 33, 33, 0xb88830),
		oval(50, 50, 11, 11, 0x4a3010),
	)
}

func domeImage() vector.Drawing {
	return vector.Layers(
		paired(slab(5, 46, 9, 52, 0, 0xf0e0d0), shape("M3 46 L9.5 30 16 46 Z", 0x50c0c0)),
		shape("M30 66 C10 42 44 36 50 18 C56 36 90 42 70 66 Z", brass),
		slab(20, 65, 60, 33, 1, 0xf0e0d0),
		patch("M43 98 L43 82 50 73 57 82 57 98 Z", 0x206868),
		paired(patch("M28 88 L28 79 32 74 36 79 36 88 Z", 0x206868)),
	)
}

func lanternImage() vector.Drawing {
	return vector.Layers(
		line("M50 0 L50 32 M50 84 L50 98", 3, 0x503040),
		oval(50, 58, 26, 26, 0xff4058),
		vector.Fill(vector.Ellipse(50, 58, 11, 24), solid(0xffc860)),
		slab(39, 28, 22, 7, 2, brass),
	)
}

func tentImage() vector.Drawing {
	return vector.Layers(
		paired(limb("M17 60 L17 96", 3, 0x8a5a2b), oval(34, 80, 6, 6, 0xff8700)),
		oval(50, 79, 6, 6, 0xaf5fff),
		slab(14, 83, 72, 15, 1, 0xa8703a),
		shape("M4 62 L22 34 78 34 96 62 Z", 0xe83050),
		paired(patch("M22 62 L33 34 44 34 41 62 Z", ivory)),
	)
}

func volcanoImage() vector.Drawing {
	return vector.Layers(
		halo(0xff8700).Scaled(0.55).Moved(0, -6),
		shape("M2 98 C24 84 34 66 40 48 L60 48 C66 66 76 84 98 98 Z", 0x585058),
		patch("M40 48 L60 48 64 60 58 57 56 74 50 58 42 82 42 58 36 60 Z", 0xff6020),
	)
}

func anvilImage() vector.Drawing {
	return shape("M4 42 L94 42 94 56 C64 58 62 80 80 88 L80 97 24 97 24 88 C44 80 42 62 28 60 Q10 56 4 42 Z", 0x9098a8)
}

func castleImage() vector.Drawing {
	return vector.Layers(
		line("M50 40 L50 18", 1.6, outlineColor),
		patch("M50 18 L64 23 50 28 Z", 0xe83050),
		slab(40, 38, 20, 40, 0, 0x80808f),
		slab(16, 70, 68, 28, 0, 0x90909f),
		paired(shape("M5 98 L5 48 11 48 11 53 17 53 17 48 23 48 23 98 Z", 0x9a9aa8), slab(12, 62, 4, 8, 2, brass)),
		slab(47, 48, 6, 10, 3, brass),
		patch("M41 98 L41 86 C41 74 59 74 59 86 L59 98 Z", 0x282030),
	)
}

func towerImage() vector.Drawing {
	return vector.Layers(
		shape(
			"M32 98 L34 30 24 24 24 4 35 4 35 12 45 12 45 4 55 4 55 12 65 12 65 4 76 4 76 24 66 30 68 98 Z",
			0x90909f,
		),
		slab(46, 40, 8, 14, 4, brass),
		slab(43, 78, 14, 20, 5, 0x282030),
	)
}

func batImage() vector.Drawing {
	return paired(patch("M51 72 L45 62 43 72 Q24 72 4 58 Q8 72 6 84 Q18 78 24 90 Q36 82 51 97 Z", 0x201828))
}

func coralImage() vector.Drawing {
	return limb("M48 96 L46 60 Q22 56 20 28 M46 60 L50 12 M49 36 L36 22 M47 76 Q76 72 80 34 M72 60 L64 42", 9, 0xff7f9f)
}

func jellyfishImage() vector.Drawing {
	return vector.Layers(
		paired(line("M28 50 C18 66 38 76 26 94 M43 50 C35 68 51 78 42 97", 4, 0xb880ff)),
		shape("M12 52 C10 0 90 0 88 52 Q50 62 12 52 Z", 0xdcb0ff),
		line("M26 36 Q30 22 44 20", 4, term.White),
	)
}

func spireImage() vector.Drawing {
	return vector.Layers(
		paired(shape("M24 98 L19 62 28 48 38 62 42 98 Z", 0xc898ff)),
		shape("M38 98 L38 34 50 2 62 34 62 98 Z", 0x98e8f0),
		patch("M50 2 L50 98 38 98 38 34 Z", 0xf0ffff),
	)
}

func rainbowImage() vector.Drawing {
	return vector.Layers(
		line("M6 96 C6 36 94 36 94 96", 7, 0xff5f7f),
		line("M13 96 C13 45 87 45 87 96", 7, 0xffd750),
		line("M20 96 C20 54 80 54 80 96", 7, 0x70e090),
		line("M27 96 C27 63 73 63 73 96", 7, 0x50b0ff),
	)
}
