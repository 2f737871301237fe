package art

// Jewels is the usual set.
var Jewels = &Set{faces: []face{
	{
		name: "hearts", paint: paint{ruby, vermilion, red16, red16},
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
		name: "squares", paint: paint{emerald, aqua, green16, cyan16},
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
		name: "triangles", paint: paint{sapphire, cobalt, blue16, blue16},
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
		name: "diamonds", paint: paint{topaz, lemon, yellow16, yellow16},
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
		name: "stars", paint: paint{amethyst, orchid, magenta16, magenta16},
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
		name: "moons", paint: paint{amber, teal, cyan16, green16},
		symbol: '☾', letter: 'C', ascii: "/CC'\n\\CC,",
		medium: `
		..LL###.
		.LL.....
		..#####.`,
		slim: `
		..####
		####..
		####..
		..####`,
		tall: `
		.LLL#...
		LLL.....
		###.....
		.####...`,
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
		name: "rings", paint: paint{usual: silver, hue16: grey16},
		symbol: '○', letter: 'O', ascii: "/^^\\\n\\__/",
		medium: `
		.LLL###.
		LL....##
		.######.`,
		slim: `
		.####.
		##..##
		##..##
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
