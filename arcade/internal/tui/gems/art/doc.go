// Package art draws and explains match-3 pieces, in every size and for every
// kind of terminal. It knows no board, cursor or animation.
//
// Each kind of piece is one [Piece], in one of the lists that piece.go joins. It has a
// [Stamp] of cells for each size, and one image for all, in the files named image.
//
// Every piece differs in shape as well as colour. A special keeps its gem's
// colour and outline and adds one mark. Nothing is pure white, which is the cursor's.
package art
