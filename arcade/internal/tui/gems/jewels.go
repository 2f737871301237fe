package gems

// Jewels is the usual set.
var Jewels = &Set{faces: []face{
	{
		name: "hearts", paint: paint{ruby, vermilion, red16, red16},
		symbol: '♥', letter: 'V', ascii: "(\\/)\n \\/ ",
		medium: `
		LLL..###
		LL####dd
		..##dd..`,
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
		name: "squares", paint: paint{emerald, aqua, green16, cyan16},
		symbol: '■', letter: '#', ascii: "[##]\n[##]",
		medium: `
		.LLLLLL.
		.L####d.
		.dddddd.`,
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
		name: "triangles", paint: paint{sapphire, cobalt, blue16, blue16},
		symbol: '▲', letter: 'A', ascii: " /\\ \n/__\\",
		medium: `
		...L#...
		.LLL###.
		####dddd`,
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
		name: "diamonds", paint: paint{topaz, lemon, yellow16, yellow16},
		symbol: '◆', letter: 'Y', ascii: "<YY>\n<YY>",
		medium: `
		..LL##..
		LLLL####
		..##dd..`,
		roomy: `
		....L#....
		..LLL###..
		LLLLL#####
		..###ddd..
		....#d....`,
		large: `
		......L#......
		....LLL###....
		..LLLWL#####..
		LLLLLLL#######
		..#####ddddd..
		....###ddd....
		......#d......`,
	},
	{
		name: "stars", paint: paint{amethyst, orchid, magenta16, magenta16},
		symbol: '★', letter: 'X', ascii: "\\\\//\n//\\\\",
		medium: `
		...L#...
		LLLL####
		.##..dd.`,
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
		name: "moons", paint: paint{amber, teal, cyan16, green16},
		symbol: '☾', letter: 'C', ascii: "/CC'\n\\CC,",
		medium: `
		.LLL###.
		LLL.....
		.###ddd.`,
		roomy: `
		..LLLL##..
		LLL#......
		LL##......
		####d....d
		..##ddddd.`,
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
		name: "pearls", paint: paint{usual: pearl, hue16: white16},
		symbol: '●', letter: 'O', ascii: "/OO\\\n\\OO/",
		medium: `
		.LLL###.
		LL....dd
		.###ddd.`,
		roomy: `
		..LLL###..
		LLLL######
		LL######dd
		######dddd
		..dddddd..`,
		large: `
		....LLLL##....
		..LLLLLL####..
		.LLLLL######d.
		.LLL########d.
		.#########ddd.
		..######dddd..
		....dddddd....`,
	},
}}
