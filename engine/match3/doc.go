// Package match3 is the board that every match-3 game shares: swaps, lines,
// specials, blockers and gravity. It knows no goals, seats or screens.
//
// [Deal] makes a [Board] from a [Grid]. Each action on the board runs until
// the board is still and has a move again, then returns a [Summary]. Given a
// [Log] it also tells the story as events; given nil it allocates nothing,
// which is what lets bots look ahead.
//
// # Boards as text
//
// [ParseGrid] reads one row a line. Spaces between cells are optional.
//
//	r g b y p o w   a red, green, blue, yellow, purple, orange or white gem
//	.               an empty cell, which Deal fills with a gem
//	@ rainbow       % prism       1 2 3 a crate with so many layers
//	$ relic         S stone       M moss       # wall       _ hole
//	A A2 armour     G to G9 a gate that needs so many keys
//	F               a generator, followed by the symbol or mark of what it gives
//
// Marks follow the cell that they belong to, as in "r-" or ".~~". These need a colour:
//
//	r- row stripe   r| column stripe   r* bomb   r? seeker
//	r!9 a fuse with nine moves left    rx butterfly   rk key   r= colour crate
//
// These go on any gem or empty cell, and all but the chain under other pieces too:
//
//	.+ chain   .~ a layer of ice   .: carpet   .{ .} .^ .v conveyor
//	.i1 the way into portal 1      .e1 its exit
//
// # Adding a piece
//
// Declare its [Kind], and give it an entry in kindTable: its name, how it is
// written, its traits and its points. That makes it fall, swap, break, score and
// parse. Only a piece that acts by itself needs code, as a step of afterMove.
// Teach it to the plain model in the tests, which then tries it with every other piece.
//
// # House rules
//
// A [Variant] changes what shapes leave, what specials do and which way gems fall.
//
// # Moves as text
//
// Columns are letters from the left and rows are numbers from the top.
// "swap c4 d4" moves c4 onto d4, and "fire c4" sets off a special in place.
package match3
