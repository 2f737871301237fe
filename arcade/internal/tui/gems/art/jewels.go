package art

import "gemfall/arcade/internal/words"

// Jewels is the usual set.
var Jewels = &Set{faces: []face{
	{
		name: "heart", plural: "hearts",
		image: heartCut.drawing, outline: heartCut.outline(),
		count:  func(n int) words.Text { return words.Plural(n, "%d heart", "%d hearts") },
		paint:  paint{ruby, vermilion, red16, red16},
		symbol: '♥', letter: 'V', ascii: "(\\/)\n \\/ ",
		medium: `
		LL#..###
		LL######
		..####..`,
		slim: `
		##..##
		######
		..##..`,
		tall: `
		.LL..##.
		LLLL####
		.######.
		...##...`,
		roomy: `
		.LLL..###.
		LLLL######
		LL######dd
		..####dd..
		....dd....`,
		large: `
		.LLLL....####.
		LLWWLL..######
		LLLL########dd
		.L##########d.
		..########dd..
		....####dd....
		......dd......`,
	},
	{
		name: "square", plural: "squares",
		image: squareCut.drawing, outline: squareCut.outline(),
		count:  func(n int) words.Text { return words.Plural(n, "%d square", "%d squares") },
		paint:  paint{emerald, aqua, green16, cyan16},
		symbol: '■', letter: '#', ascii: "[##]\n[##]",
		medium: `
		.LLL###.
		.LLL###.
		.######.`,
		slim: `
		######
		######
		######`,
		tall: `
		.LLLLLL.
		.LLLLLL.
		.######.
		.######.`,
		roomy: `
		.LLLLLLLL.
		.LWL####d.
		.L######d.
		.L######d.
		.dddddddd.`,
		large: `
		..LLLLLLLLLL..
		.LLLLLLLLLLL#.
		.LLWW######dd.
		.LL########dd.
		.LL########dd.
		.##dddddddddd.
		..dddddddddd..`,
	},
	{
		name: "triangle", plural: "triangles",
		image: triangleCut.drawing, outline: triangleCut.outline(),
		count:  func(n int) words.Text { return words.Plural(n, "%d triangle", "%d triangles") },
		paint:  paint{sapphire, cobalt, blue16, blue16},
		symbol: '▲', letter: 'A', ascii: " /\\ \n/__\\",
		medium: `
		...L#...
		.LLL###.
		########`,
		slim: `
		..##..
		.####.
		######`,
		tall: `
		...L#...
		..LL##..
		.######.
		########`,
		roomy: `
		....L#....
		...LL##...
		..LLL###..
		.LL####dd.
		##dddddddd`,
		large: `
		......L#......
		.....LL##.....
		....LLL###....
		...LLWL####...
		..LLLL######..
		.LL#########d.
		##dddddddddddd`,
	},
	{
		name: "diamond", plural: "diamonds",
		image: diamondCut.drawing, outline: diamondCut.outline(),
		count:  func(n int) words.Text { return words.Plural(n, "%d diamond", "%d diamonds") },
		paint:  paint{topaz, lemon, yellow16, yellow16},
		symbol: '◆', letter: 'Y', facets: " ╲╱", ascii: "<YY>\n<YY>",
		medium: `
		.######.
		########
		.######.
		...##...`,
		slim: `
		.####.
		######
		..##..`,
		tall: `
		.LLLLLL.
		LLLLLLLL
		.######.
		...##...`,
		roomy: `
		..LLLLLL..
		LLLLLLLLLL
		.########.
		...####...
		....##....`,
		large: `
		...LLWWLLLL...
		.LLLLWWLLLLLL.
		LLLLLLLLLLLLLL
		.##########dd.
		...######dd...
		.....##dd.....
		......dd......`,
	},
	{
		name: "star", plural: "stars",
		image: starCut.drawing, outline: starCut.outline(),
		count:  func(n int) words.Text { return words.Plural(n, "%d star", "%d stars") },
		paint:  paint{amethyst, orchid, magenta16, magenta16},
		symbol: '★', letter: 'X', ascii: "\\\\//\n//\\\\",
		medium: `
		...L#...
		LLLL####
		..####..
		.##..##.`,
		slim: `
		..##..
		######
		.####.
		.#..#.`,
		tall: `
		...L#...
		.LLL###.
		..####..
		.##..##.`,
		roomy: `
		....LL....
		LLLLLL####
		..L#####..
		..####dd..
		.##....dd.`,
		large: `
		......LL......
		.....LLL#.....
		LLLLLLWL######
		..LLLL######..
		...L######d...
		..#####ddddd..
		.###......ddd.`,
	},
	{
		name: "moon", plural: "moons",
		image: moonCut.drawing, outline: moonCut.outline(),
		count:  func(n int) words.Text { return words.Plural(n, "%d moon", "%d moons") },
		paint:  paint{amber, teal, cyan16, green16},
		symbol: '☾', letter: 'C', ascii: "/C  \n\\C_,",
		medium: `
		..LL#...
		.LL#....
		.####..#
		..#####.`,
		slim: `
		.###..
		###...
		####.#
		.####.`,
		tall: `
		.LLL#...
		LLL.....
		###.....
		.####...`,
		roomy: `
		..LLL#....
		LLLL......
		LL###....d
		######dddd
		..##dddd..`,
		large: `
		....LLLL##....
		..LLLL#.......
		.LWL##........
		.LL###........
		.L######....d.
		..########dd..
		....dddddd....`,
	},
	{
		name: "ring", plural: "rings",
		image: ringImage, outline: ringOutline,
		count:  func(n int) words.Text { return words.Plural(n, "%d ring", "%d rings") },
		paint:  paint{usual: silver, hue16: grey16},
		symbol: '◎', letter: 'o', ascii: "/^^\\\n\\__/",
		medium: `
		.LLL###.
		L......#
		L......#
		.######.`,
		slim: `
		.####.
		#....#
		#....#
		.####.`,
		tall: `
		.LLL###.
		LLL..###
		###..###
		.######.`,
		roomy: `
		..LLL###..
		LLL....###
		LL......dd
		###....ddd
		..dddddd..`,
		large: `
		....LLLL##....
		..LLLLLL####..
		.LLL......##d.
		.LL........#d.
		.###......ddd.
		..######dddd..
		....dddddd....`,
	},
}}
