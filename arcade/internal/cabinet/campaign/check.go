package campaign

import (
	"fmt"
	"io"

	"gemfall/engine/campaign"
)

// check reads a level file and prints one line for each level. Its error names
// the file and the line of each fault.
func check(name string, file io.Reader, out io.Writer) error {
	levels, err := campaign.Load(file)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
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
