package campaign

// faces are known by their names in level files.
var faces = map[string]*face{
	"mole": newFace(moleImage, eye{36, 47, 6, 0x5f3a1a}, 0xd7af87, "(o.o)", `
		.....yyY
		...yyyyW
		..yyyyyY
		.OOOOOOO
		..NNNNNN
		.NNNWeNN
		.NNNNNnn
		.NNNNnff
		..NNNnnn
		ff.NNNnW
		fffNNNNW
		f.f.NNNN`, `
   .-[o]-.
  /_______\
  ( o   o )
 m(  (_)  )m
   \  UU /`),
	"serpent": newFace(serpentImage, eye{37, 30, 7, 0xffd700}, 0x5fd75f, "<o~o>", `
		....gggg
		..GGgggg
		.GGgYegg
		GGlgYegg
		GGlggggg
		GGllggkg
		GGllgkkk
		.GGlgWkr
		..GGgWkr
		...GGgrk
		....Glll
		..GGGlll`, `
   .-----.
 /( \   / )\
| |\ v-v /| |
 \ \  Y  / /
   '-|=|-'`),
	"walrus": newFace(walrusImage, eye{35, 31, 6, 0x3a2a20}, 0xd7af87, "(oMo)", `
		....nnnn
		..nnnnnn
		.nnnWenn
		.nnnnnnn
		nnnnttkk
		nnnttttk
		nntNtNtt
		nnttttNN
		nnnnWWnn
		NnnnWWnn
		NNnnWWnn
		NNNn.Wnn`, `
   .-----.
  / o   o \
 ( :::Y::: )
 ( || - || )
   \/   \/`),
	"kraken": newFace(krakenImage, eye{37, 41, 9, 0xffd700}, 0xaf5fff, "{oWo}", `
		.....ppp
		...ppppp
		..ppfppp
		..pppppp
		..pYYYpp
		..pYeYpp
		...ppppp
		p..pppPk
		p.pppppp
		ppp.pp.p
		...pp..p
		.ppp..pp`, `
    .---.
   /     \
  ( O   O )
 (_/|/|\|\_)
  (_/(_)\_)`),
	"toad": newFace(toadImage, eye{27, 31, 9, 0xffb000}, 0xafd75f, "@_._@", `
		..ggg.y.
		.gYYYgyy
		.gYeYgyy
		.ggggggg
		gGgggggg
		ggggggkg
		gkgggggg
		ggkkkkkk
		.gggllll
		..glllll
		gg.gllll
		gggggggg`, `
  (O) W (O)
 /   . .   \
( \_______/ )
 \_       _/
 /_/-----\_\`),
	"owl": newFace(owlImage, eye{33, 39, 10, 0xffb000}, 0xd7af5f, "{OvO}", `
		.N......
		.NN..NNN
		.NNNNNNN
		NNWWWWNN
		NWWyyWWN
		NWyeeyWN
		NWWyyWWo
		NNWWWWno
		NNnnnnnn
		NNntntnt
		.NNnnnnn
		....oo..`, `
  /\_____/\
 ( (O) (O) )
 (    V    )
 (\ vvvvv /)
   -"---"-`),
	"automaton": newFace(automatonImage, eye{36, 42, 8, 0x20e0e0}, 0xd7875f, "[o=o]", `
		.......r
		.......S
		..OOOOOO
		..Oooooo
		yyOcccoo
		yyOcecoo
		..Oooooo
		..OkWkWk
		..Oooooo
		...OOOOO
		.SSSSSyy
		SSsssSyk`, `
      o
  .---|---.
*=| [o] [o]|=*
  | |#|#|# |
  '-------'`),
	"genie": newFace(genieImage, eye{39, 48, 6, 0x00a878}, 0x5fafff, "(o^o)", `
		.......Y
		....pppy
		..pppppr
		..PPpppy
		...bbbbb
		.ybbWebb
		.y.bbbbb
		...bbkkk
		.BB.bbbk
		Bbbbbbbk
		.yybbbbb
		.....bbb`, `
    .-@-.
   (_____)
  o( o o )o
    \ V /
  (==='===)`),
	"dragon": newFace(dragonImage, eye{35, 41, 7, 0xffd700}, 0xff5f00, "^oVo^", `
		.Y......
		.YY...R.
		..YYrrrr
		R..rrrrr
		RRrRRrrr
		RRrYeRrr
		R.rrrrrr
		...rrkrr
		...rrrrr
		...RWkWk
		....Rooy
		.....RRo`, `
 /\  ^^^  /\
 \ \_____/ /
  ( \o o/ )
   \ . . /
    VvvvV`),
	"knight": newFace(knightImage, eye{39, 47, 4.5, 0x20e0ff}, 0xbcbcbc, "[-+-]", `
		......rr
		.....rrr
		....SSsy
		...Ssssy
		..Sssssy
		..Skkkkk
		..Skcckk
		..Sssssk
		..SsSsSk
		...SSsss
		.BBBSSSS
		BBbbBBBy`, `
     ,))
   .-'-'-.
   |=o=o=|
   | ||| |
 __\_____/__`),
	"crab": newFace(crabImage, eye{39, 30, 7, 0x202030}, 0xff8700, "V(oo)V", `
		r.r.....
		r.rr.WW.
		rrrr.We.
		.rr...o.
		.rr...o.
		..r.oooo
		..roofoo
		...ooooo
		..Oookoo
		.O.Oookk
		O.O.OOOO
		..O..O..`, `
(\/)     (\/)
 \\  o o  //
  \.-|-|-./
  (  \_/  )
  //-----\\`),
	"chameleon": newFace(chameleonImage, eye{21, 46, 8, 0xff9a20}, 0x5fd7d7, "@-_-@", `
		.......r
		......ro
		.....roy
		.ppp.ggg
		pYYYpggg
		pYeYpccc
		pYYYpccc
		.pppcckc
		..kccccc
		...kkkkk
		....bbbf
		.....ppf`, `
     /^\
 (@)/   \(@)
   (  ..  )
    \____/
      ~~@`),
}

var goblin = newFace(goblinImage, eye{36, 44, 8, 0xffd700}, 0xd787ff, "(>_<)", `
		.p......
		.pp..ppp
		..pppppp
		.ppppppp
		.pkkpppp
		.pYekppp
		.pYYYppp
		.ppppppp
		.ppkWkWk
		.pppkkkk
		.ppppppp
		.p.pp.pp`, `
  /\.---./\
 (  \   /  )
 |  o   o  |
 |  \VVV/  |
  \/\/\/\/\/`)
