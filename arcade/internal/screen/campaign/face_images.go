package campaign

import "gemfall/arcade/internal/term/vector"

// The bosses as images. Their eyes are added by [portrait], to suit the mood.

func moleImage() vector.Drawing {
	return vector.Layers(
		shape("M14 96 C8 50 22 24 50 24 C78 24 92 50 86 96 Z", 0x7a5236),
		shape("M20 30 C20 0 80 0 80 30 Z", brass),
		slab(12, 27, 76, 8, 4, 0xf09a20),
		oval(50, 16, 9, 9, 0xfffbd0),
		oval(50, 68, 20, 14, 0xc9a178),
		paired(slab(43, 73, 6.5, 13, 2, ivory), line("M34 65 L18 61 M34 70 L19 72", 1.4, ivory)),
		oval(50, 61, 10, 7, 0xff8fa3),
		paired(limb("M9 86 L5 74 M16 83 L15 70 M23 85 L26 73", 3.5, ivory), oval(16, 89, 13, 8, 0xffafaf)),
	)
}

func serpentImage() vector.Drawing {
	return vector.Layers(
		limb("M20 90 C40 96 70 94 82 86 C90 78 96 72 92 62", 11, 0x2f9e44),
		shape("M50 8 C4 8 0 56 34 78 L36 92 64 92 66 78 C100 56 96 8 50 8 Z", 0x218a3c),
		paired(patch("M19 34 C12 48 22 62 33 68 C27 56 24 46 24 34 Z", 0xc5e86c)),
		shape("M39 60 L61 60 60 92 40 92 Z", 0xe3efa0),
		line("M41 76 L59 76 M41 84 L59 84", 1.5, 0x8fa050),
		shape("M50 11 C24 11 20 40 32 56 C38 72 62 72 68 56 C80 40 76 11 50 11 Z", 0x5fd75f),
		shape("M35 50 Q50 55 65 50 C62 68 38 68 35 50 Z", 0x7a1030),
		paired(patch("M38 50 L44 52 41 63 Z", ivory), dot(46, 44, 1.5, outlineColor)),
		line("M50 60 L50 74 45 80 M50 74 L55 80", 2.6, 0xff2f5f),
	)
}

func walrusImage() vector.Drawing {
	return vector.Layers(
		paired(shape("M22 74 C6 78 2 92 6 95 L34 95 Z", 0x7d5c42)),
		shape("M14 94 C6 60 14 8 50 8 C86 8 94 60 86 94 Z", 0xaf875f),
		line("M40 17 Q50 13 60 17 M22 78 Q26 84 32 86 M78 78 Q74 84 68 86", 1.6, 0x7d5c42),
		paired(shape("M33 58 C31 76 34 88 40 97 C43 84 45 72 45 58 Z", ivory), oval(37, 54, 16, 12, 0xe6c9a3)),
		paired(dot(30, 52, 1.3, 0x7d5c42), dot(37, 57, 1.3, 0x7d5c42), dot(29, 59, 1.3, 0x7d5c42)),
		shape("M41 42 Q50 37 59 42 Q57 51 50 52 Q43 51 41 42 Z", 0x3a2a30),
	)
}

func krakenImage() vector.Drawing {
	return vector.Layers(
		paired(limb("M30 58 C14 74 2 62 9 46", 8, 0x8f45d8), limb("M36 62 C30 84 14 92 8 80", 9, 0x9f52ea)),
		paired(limb("M45 64 C46 84 40 96 29 92", 9, 0xaf5fff), dot(20, 84, 1.8, 0xffc0e0), dot(42, 84, 1.8, 0xffc0e0)),
		shape("M50 4 C14 4 14 44 26 58 C34 74 66 74 74 58 C86 44 86 4 50 4 Z", 0xaf5fff),
		dot(38, 16, 4, 0xdcb0ff),
		dot(58, 13, 2.5, 0xdcb0ff),
		dot(66, 21, 3.2, 0xdcb0ff),
		shape("M44 56 L56 56 50 66 Z", 0x4a1a70),
	)
}

func toadImage() vector.Drawing {
	return vector.Layers(
		paired(oval(17, 80, 14, 14, 0x4a9e3a)),
		oval(50, 62, 42, 31, 0x66bf45),
		shape("M24 74 Q50 84 76 74 C72 98 28 98 24 74 Z", 0xe0eea0),
		paired(oval(27, 32, 14, 14, 0x66bf45), limb("M28 86 L19 94 M28 86 L29 95", 5, 0x66bf45)),
		shape("M38 32 L35 9 44 17 50 4 56 17 65 9 62 32 Z", brass),
		dot(50, 24, 3.2, 0xff2f5f),
		line("M17 58 C30 74 70 74 83 58", 3, 0x1f4a1a),
		paired(dot(45, 51, 1.6, 0x1f4a1a), dot(19, 50, 2.6, 0x3f8f30), dot(30, 54, 1.8, 0x3f8f30)),
	)
}

func owlImage() vector.Drawing {
	return vector.Layers(
		paired(limb("M40 88 L35 96 M40 88 L43 96", 3.5, 0xff9a20)),
		shape("M15 5 Q28 16 50 15 Q72 16 85 5 C94 50 90 91 50 91 C10 91 6 50 15 5 Z", 0x8a5a2b),
		oval(50, 72, 23, 17, 0xe0bd8a),
		paired(
			line("M36 68 Q41 74 46 68", 2, 0x8a5a2b),
			shape("M12 50 C2 66 12 84 26 88 C30 72 24 56 12 50 Z", 0x6b4220),
		),
		line("M45 78 Q50 84 55 78", 2, 0x8a5a2b),
		paired(oval(33, 39, 17, 17, ivory)),
		shape("M44 48 Q50 42 56 48 L50 63 Z", 0xff9a20),
	)
}

func automatonImage() vector.Drawing {
	return vector.Layers(
		limb("M50 22 L50 9", 3, 0x9aa0aa),
		oval(50, 8, 5, 5, 0xff2f5f),
		shape("M14 97 C14 74 86 74 86 97 Z", 0x9aa0aa),
		paired(slab(6, 36, 16, 20, 4, brass), line("M11 41 L11 51", 1.6, 0x8a6a10)),
		slab(18, 20, 64, 58, 12, 0xdb7f36),
		paired(oval(36, 42, 11.5, 11.5, 0x4a4f5a), dot(25, 27, 1.8, 0xffd9a0), dot(25, 71, 1.8, 0xffd9a0)),
		slab(33, 59, 34, 12, 3, ivory),
		line("M41.5 59 L41.5 71 M50 59 L50 71 M58.5 59 L58.5 71", 1.6, 0x4a4f5a),
		oval(50, 89, 7, 7, brass),
		line("M50 84 L50 89 54 90", 1.5, outlineColor),
	)
}

func genieImage() vector.Drawing {
	return vector.Layers(
		shape("M12 97 C12 70 88 70 88 97 Z", 0x3a86e0),
		limb("M34 80 Q50 98 66 80", 3.5, brass),
		paired(oval(24, 52, 5, 7, 0x5fafff), vector.Stroke(vector.Circle(22, 65, 6), 2.6, solid(brass))),
		shape("M25 36 L75 36 C77 66 62 81 50 81 C38 81 23 66 25 36 Z", 0x5fafff),
		shape("M20 40 C6 6 94 6 80 40 Q64 38 50 31 Q36 38 20 40 Z", 0xa04fe8),
		paired(line("M24 26 Q38 26 50 31", 1.6, 0x5f2090)),
		shape("M50 24 C40 12 48 4 58 2 C54 10 60 14 50 24 Z", ivory),
		oval(50, 27, 5.5, 6.5, 0x20d890),
		line("M48 59 Q50 61 52 59", 1.6, 0x1f4f90),
		shape("M40 66 Q50 69 60 66 Q50 78 40 66 Z", 0xd03070),
	)
}

func dragonImage() vector.Drawing {
	return vector.Layers(
		paired(shape("M26 38 L3 30 10 44 2 54 13 58 10 70 30 62 Z", 0xa01828)),
		paired(shape("M28 30 C16 24 12 12 16 3 C22 14 32 15 40 19 Z", 0xffe9a8)),
		shape("M43 20 L50 5 57 20 Z", 0xff8700),
		shape("M50 15 C18 15 16 46 27 62 L33 88 Q50 100 67 88 L73 62 C84 46 82 15 50 15 Z", 0xe83040),
		shape("M33 70 L67 70 63 86 Q50 94 37 86 Z", 0x4a0a18),
		patch("M41 87 C42 78 47 84 50 76 C53 84 58 78 59 87 Q50 92 41 87 Z", 0xffb020),
		paired(patch("M35 72 L42 74 39 84 Z", ivory)),
		shape("M29 66 C30 46 70 46 71 66 C68 79 32 79 29 66 Z", 0xff5a50),
		paired(line("M40 61 L43 65", 3.5, 0x4a0a18)),
	)
}

func knightImage() vector.Drawing {
	return vector.Layers(
		shape("M47 22 C36 2 70 0 82 14 C86 22 84 30 80 36 C76 22 62 14 55 22 Z", 0xe83050),
		shape("M8 97 C8 70 92 70 92 97 Z", 0x2f66d0),
		paired(shape("M5 97 C3 76 26 72 33 84 L29 97 Z", 0xa8b0bc)),
		shape("M23 46 C23 8 77 8 77 46 L76 76 50 88 24 76 Z", 0xb8c0cc),
		limb("M50 18 L50 85", 4, brass),
		shape("M27 39 L73 39 72 53 50 57 28 53 Z", 0x181420),
		paired(line("M33 64 L33 72 M40 66 L40 75", 2.4, 0x3a4050)),
	)
}

func crabImage() vector.Drawing {
	return vector.Layers(
		paired(limb("M28 72 L12 74 6 86 M30 78 L19 84 17 95 M37 82 L30 88 31 96", 4.5, 0xd85a18)),
		paired(limb("M28 62 Q12 58 15 42", 6, 0xf06820), limb("M41 54 L39 34", 4.5, 0xf06820)),
		paired(shape("M15 46 C0 42 0 16 9 7 L15 27 24 11 C33 24 30 44 15 46 Z", 0xf03838)),
		shape("M19 68 C19 40 81 40 81 68 C78 92 22 92 19 68 Z", 0xff7a28),
		paired(dot(31, 60, 2.4, 0xffc090), dot(39, 55, 1.6, 0xffc090)),
		line("M39 70 Q50 79 61 70", 3, 0x5a1a08),
	)
}

func chameleonImage() vector.Drawing {
	return vector.Layers(
		shape("M32 34 L50 3 68 34 Z", 0xff5070),
		patch("M40 30 L50 13 60 30 Z", brass),
		shape("M50 22 C22 22 10 50 16 66 C24 90 76 90 84 66 C90 50 78 22 50 22 Z", 0x3fd0b0),
		line("M41 33 Q50 29 59 33", 3.5, 0xb8f060),
		line("M41 42 Q50 38 59 42", 3.5, 0x4fa0ff),
		paired(oval(21, 46, 16, 16, 0xa868f0), dot(45, 57, 1.5, 0x104a40)),
		line("M22 68 Q50 82 78 68", 3, 0x104a40),
		limb("M52 76 C50 96 76 98 75 86 C74 79 64 81 67 87", 4.5, 0xff7fa8),
	)
}

func goblinImage() vector.Drawing {
	return vector.Layers(
		paired(shape("M26 34 L3 16 C4 38 10 52 24 56 Z", 0x9a50e0)),
		shape("M50 14 C10 14 12 60 22 76 C32 96 68 96 78 76 C88 60 90 14 50 14 Z", 0xaf5fff),
		shape("M30 66 Q50 72 70 66 C66 88 34 88 30 66 Z", 0x3a1050),
		paired(patch("M35 67 L43 69 39 78 Z", ivory), dot(47, 58, 1.5, outlineColor)),
	)
}
