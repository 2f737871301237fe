package workshop

import (
	"regexp"

	"gemfall/engine/campaign"
)

// A credit is a comment inside a level, so that it outlasts editing and means nothing to the rules.
var credit = regexp.MustCompile(`^<!-- based on (\w+) -->$`)

// WriteCredited is [Write] for one level that names the code of the level it came from, if that is not "".
func WriteCredited(level campaign.Level, code string) string {
	if code == "" {
		return Write(level)
	}
	return fileOf(levelLines(level, []string{"<!-- based on " + code + " -->"}))
}

// Credits finds the codes that [WriteCredited] left in a file that loads, by each level's id.
func Credits(file []byte) map[int]string {
	codes := map[int]string{}
	text, _ := encodingOf(file).NewDecoder().String(string(file)) // what cannot be read credits nobody
	places, _, _ := placesIn(text)
	for id, at := range places {
		for _, comment := range at.comments {
			if found := credit.FindStringSubmatch(comment); found != nil {
				codes[id] = found[1]
			}
		}
	}
	return codes
}
