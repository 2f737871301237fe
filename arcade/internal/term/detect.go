package term

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// families gives the depth of each TERM that names none itself, by its first
// word. Terminfo says the same, except that it knows only 8 colours of xterm and
// PuTTY, which nearly everything that goes by those names has outgrown.
var families = func() map[string]Depth {
	table := map[string]Depth{}
	for depth, names := range map[Depth]string{
		TrueColor: "alacritty contour foot ghostty kitty rio wezterm",
		Colors256: "xterm putty nsterm iterm iterm2.app mintty ms vscode terminator terminology",
		Mono:      "dumb unknown sun wy50 wy60 adm3a hp",
	} {
		for name := range strings.FieldsSeq(names) {
			table[name] = depth
		}
	}
	return table
}()

var decTerminal = regexp.MustCompile(`^vt\d+$`)

// Detect guesses a terminal's look from its TERM and the variables that SSH passed on.
func Detect(termName string, environ []string) Look {
	env := func(name string) string { return variable(environ, name) }
	words := strings.Split(strings.ToLower(cmp.Or(termName, "xterm")), "-")
	has := func(wanted ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
	}
	depth, known := families[words[0]]
	oldest := decTerminal.MatchString(words[0]) || known && depth == Mono && !has("color")
	look := Look{Depth: depth, ASCII: oldest || !isUTF8(cmp.Or(env("LC_ALL"), env("LC_CTYPE"), env("LANG")))}
	switch colorTerm := strings.ToLower(env("COLORTERM")); {
	case oldest, env("NO_COLOR") != "", has("m", "mono"):
		look.Depth = Mono
	case colorTerm == "truecolor", colorTerm == "24bit", has("direct", "truecolor", "24bit", "kitty", "ghostty"):
		look.Depth = TrueColor
	case has("256color", "256") && depth != TrueColor:
		look.Depth = Colors256
	case has("color", "16color", "88color") || !known:
		look.Depth = Colors16
	}
	look.Latin = has("linux", "cons25")
	// A multiplexer passes no image on, and a console or an old terminal may print the question.
	look.MayHaveImages = !look.ASCII && look.Depth <= TrueColor && !has("tmux", "linux") &&
		!strings.HasPrefix(words[0], "screen")
	return look
}

// Locale returns the language that a client's variables ask for, as in "zh_CN.UTF-8".
func Locale(environ []string) string {
	return cmp.Or(variable(environ, "LC_ALL"), variable(environ, "LC_MESSAGES"), variable(environ, "LANG"))
}

func variable(environ []string, name string) (value string) {
	for _, v := range environ {
		if rest, ok := strings.CutPrefix(v, name+"="); ok {
			value = rest
		}
	}
	return value
}

// bareUTF8 lists the territories and locales for which glibc has only UTF-8, under a name without a character set.
var bareUTF8 = regexp.MustCompile(
	`_(in|vn|ng|et|er|bd|np|pk|bt|kh|la|mm|lk|mv|am|az|ir|af|kg|mn|tm|rs|me|zm|tz|rw|sn|ag|aw|cw|cu|pg|fj|to|ws|nu|mu|sc|ht|gh)$|` +
		`^(en_il|eo|ia_fr|fy_..|li_..|nds_..|se_no|sc_it|fur_it|lij_it|szl_pl|csb_pl|dsb_de|(cv|os|tt|mhr|sah|ce)_ru|crh_ua|(bo|ug)_cn|` +
		`(cmn|hak|nan|lzh)_tw|yue_hk|(ik|iu|shs)_ca|(nr|nso|ss|tn|ts|ve)_za|sw_ke|ar_ss|ber_ma|kab_dz|ber_dz|lb_lu|ckb_iq|ln_cd|` +
		`(agr|ayc|quz)_pe|bi_vu|(chr|unm)_us|fil_ph|miq_ni|nhn_mx|niu_nz|rif_ma|sgs_lt|sq_mk|syr|wae_ch)$`,
)

// isUTF8 takes a locale that was not forwarded for UTF-8. Most that name no
// character set, such as C or de_DE, have an older one.
func isUTF8(locale string) bool {
	name, variant, _ := strings.Cut(strings.ToLower(locale), "@")
	_, charset, named := strings.Cut(name, ".")
	if !named {
		return name == "" || name == "utf-8" || name == "utf8" || bareUTF8.MatchString(name) ||
			variant != "" && variant != "euro"
	}
	return strings.ReplaceAll(charset, "-", "") == "utf8"
}
