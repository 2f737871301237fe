package campaign

// faces are known by their names in level files.
var faces = map[string]*face{
	"mole": newFace(0xd7af87, "(o.o)", `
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
	"serpent": newFace(0x5fd75f, "<o~o>", `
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
	"walrus": newFace(0xd7af87, "(oMo)", `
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
	"kraken": newFace(0xaf5fff, "{oWo}", `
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
	"toad": newFace(0xafd75f, "@_._@", `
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
	"owl": newFace(0xd7af5f, "{OvO}", `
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
	"automaton": newFace(0xd7875f, "[o=o]", `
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
	"genie": newFace(0x5fafff, "(o^o)", `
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
	"dragon": newFace(0xff5f00, "^oVo^", `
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
	"knight": newFace(0xbcbcbc, "[-+-]", `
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
	"crab": newFace(0xff8700, "V(oo)V", `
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
	"chameleon": newFace(0x5fd7d7, "@-_-@", `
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

var goblin = newFace(0xd787ff, "(>_<)", `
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
