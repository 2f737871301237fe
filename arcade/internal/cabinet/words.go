package cabinet

import "strconv"

// Number writes n with commas between thousands.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Minutes writes seconds as m:ss.
func Minutes(seconds int) string {
	return strconv.Itoa(seconds/60) + ":" + strconv.Itoa(100 + seconds%60)[1:]
}

// Count writes a number with its noun, as in "1 move" and "2 moves".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Ordinal writes 1st, 2nd, 3rd and so on.
func Ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return Number(n) + suffix
}

// StarRating writes up to three stars, with the missing ones hollow.
func StarRating(n int) string {
	return [...]string{"☆☆☆", "★☆☆", "★★☆", "★★★"}[min(max(n, 0), 3)]
}
