package backup

import (
	"errors"
	"fmt"

	"gemfall/storage"
)

// leastReserve is left free for the database, or half its size if that is more.
const leastReserve = 64 << 20

var errNoRoom = errors.New("the disk has too little room")

// freeSpace is a variable for the tests, which have no disk to fill.
var freeSpace = freeBytes

// checkRoom refuses to write so many copies of the database into a folder, if that would leave it too little.
func checkRoom(folder string, store *storage.Store, copies int64) error {
	size := store.Size()
	free, err := freeSpace(folder)
	if need := copies*size + max(size/2, leastReserve); err == nil && free < need {
		return fmt.Errorf("%w: %s has %d MB free, and a backup needs %d MB to leave enough for the database",
			errNoRoom, folder, free>>20, need>>20)
	}
	return err
}
