package campaign

import (
	"fmt"
	"io"

	"gemfall/engine/campaign"
)

// check reads a level file and prints one line for each level. Its error names
// the line of each fault, and leaves naming the file to the caller.
func check(_ string, file io.Reader, out io.Writer) error {
	levels, err := campaign.Load(file)
	if err != nil {
		return err
	}
	for _, level := range levels {
		_, err := fmt.Fprintf(out, "level %d (%s): %s, %dx%d, %d colours. %s.\n",
			level.ID, level.Name, level.Type(), level.Board.Rows(), level.Board.Cols(), level.Colours, level.Objective())
		if err != nil {
			return err
		}
	}
	return nil
}
