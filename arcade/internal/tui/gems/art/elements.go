package art

import "gemfall/arcade/internal/words"

// Elements is the set for battles. From match3.Red on, its colours are attack,
// water, fire, wind, earth and coin.
var Elements = &Set{faces: []face{
	{
		name: "skull", plural: "skulls",
		image: attackImage, outline: attackOutline,
		count:  func(n int) words.Text { return words.Plural(n, "%d skull", "%d skulls") },
		paint:  paint{usual: silver, hue16: cyan16, safe16: green16}, // the one grey is too near the cursor's white
		symbol: '†', letter: 'X', ascii: "(oo)\n '' ",
		medium: `
		.LLLLLL.
		LLkLLkLL
		..####..
		........`,
		slim: `
		######
		#k##k#
		.####.`,
		tall: `
		.LLLLLL.
		LLkLLkLL
		.######.
		..#..#..`,
		roomy: `
		.LLLLLL##.
		LLLLLL####
		LkkkL#kkk#
		.########.
		..d.dd.d..`,
		large: `
		...LLLLLL##...
		.LLLLLLL#####.
		.LLkkkL#kkk##.
		.L#kkk##kkk#d.
		..####kk##dd..
		...########...
		...d.dd.dd.d..`,
	},
	{
		name: "water", plural: "water",
		image: waterImage, outline: waterOutline,
		count:  func(n int) words.Text { return words.Plural(n, "%d water", "%d water") },
		paint:  paint{sapphire, cobalt, blue16, blue16},
		symbol: '♠', letter: 'W', ascii: " /\\ \n(__)",
		medium: `
		...L#...
		.LLL###.
		.######.`,
		slim: `
		..##..
		######
		.####.`,
		tall: `
		...L#...
		..LL##..
		########
		.######.`,
		roomy: `
		....L#....
		...LL##...
		.LLL#####.
		.L######d.
		..dddddd..`,
		large: `
		......LL......
		.....LL##.....
		...LLLL####...
		..LLWL######..
		.LLW########d.
		.L########ddd.
		...##dddddd...`,
	},
	{
		name: "fire", plural: "fire",
		image: fireImage, outline: fireOutline,
		count:  func(n int) words.Text { return words.Plural(n, "%d fire", "%d fire") },
		paint:  paint{usual: flame, hue16: red16},
		symbol: '▲', letter: 'F', ascii: ")\\/(\n\\^^/",
		medium: `
		...##...
		#.####.#
		.#LLLL#.`,
		slim: `
		#.##.#
		######
		.####.`,
		tall: `
		..#..#..
		.######.
		###LL###
		.#LLLL#.`,
		roomy: `
		....d...d.
		.d.###..#.
		.###LL###.
		###LLLL##d
		.##LLLL#d.`,
		large: `
		......d.......
		..d..ddd...d..
		..##.####.##..
		.#####LL#####.
		d###LLLLLL###d
		.d##LLWWLL##d.
		...dLLWWLLd...`,
	},
	{
		name: "wind", plural: "wind",
		image: windImage, outline: windOutline,
		count:  func(n int) words.Text { return words.Plural(n, "%d wind", "%d wind") },
		paint:  paint{emerald, aqua, green16, cyan16},
		symbol: '≈', letter: '~', ascii: "~~~'\n~~~,",
		medium: `
		..LLLLLL
		LLLLLL..
		..######`,
		slim: `
		..####
		####..
		..####`,
		tall: `
		...LLLLL
		.LLLLLL.
		.######.
		#####...`,
		roomy: `
		.....LL.L.
		LLLLLLLLL.
		..........
		.#########
		......dd.d`,
		large: `
		......LLLL....
		.........LL...
		LLLLLLLLLL..##
		............##
		..###########.
		dddddddd......
		.....dddd.....`,
	},
	{
		name: "earth", plural: "earth",
		image: earthImage, outline: earthOutline,
		count:  func(n int) words.Text { return words.Plural(n, "%d earth", "%d earth") },
		paint:  paint{wood, orchid, magenta16, magenta16},
		symbol: '■', letter: '#', ascii: "[##]\n[##]",
		medium: `
		LLLLLLLL
		LLLLLLLL
		########`,
		slim: `
		######
		######
		######`,
		tall: `
		LLLLLLLL
		LLLLLLLL
		########
		########`,
		roomy: `
		.LLLLLLLL.
		.L######d.
		.L#d##L#d.
		.L######d.
		.dddddddd.`,
		large: `
		..LLLLLLLLLL..
		.LLLLLLLLLLLd.
		.L#####dd###d.
		.L##########d.
		.L##LL######d.
		.L######LL#dd.
		..dddddddddd..`,
	},
	{
		name: "coin", plural: "coins",
		image: coinImage, outline: coinOutline,
		count:  func(n int) words.Text { return words.Plural(n, "%d coin", "%d coins") },
		paint:  paint{topaz, lemon, yellow16, yellow16},
		symbol: '●', letter: '$', ascii: "/$$\\\n\\$$/",
		medium: `
		.######.
		###DD###
		.######.`,
		slim: `
		.####.
		##..##
		.####.`,
		tall: `
		.######.
		###DD###
		###DD###
		.######.`,
		roomy: `
		..LLL###..
		LLL#DD####
		LL##DD##dd
		####DD#ddd
		..dddddd..`,
		large: `
		....LLLL##....
		..LLL#######..
		.LL###DD####d.
		.LL###DD####d.
		.L####DD###dd.
		..#######ddd..
		....dddddd....`,
	},
}}
