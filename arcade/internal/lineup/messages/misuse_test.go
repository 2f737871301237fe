package messages

import (
	"go/ast"
	"go/token"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

var (
	// shownAsItIs matches the functions whose strings reach a player untranslated.
	shownAsItIs = regexp.MustCompile(
		`^(words\.(Verbatim|Format|Plural|Errorf)|\(term\.Canvas\)\.(Text|Center|Right|Paragraph|Sayf))$`,
	)
	englishWord = regexp.MustCompile(`[" (][A-Z]?[a-z]{3,}`)
	keyName     = regexp.MustCompile(`^" ?(enter|tab|esc|space) ?"$`)
)

// misuse says what is wrong with a node, if anything.
func misuse(p *packages.Package, node ast.Node) string {
	variable := func(e ast.Expr) bool {
		_, isConstant := constantOf(p, e)
		return isText(p.TypesInfo.TypeOf(e)) && !isConstant
	}
	switch n := node.(type) {
	case *ast.BinaryExpr:
		if n.Op == token.ADD && variable(n) {
			return "glues texts together"
		}
	case *ast.AssignStmt:
		if n.Tok == token.ADD_ASSIGN && variable(n.Lhs[0]) {
			return "glues texts together"
		}
	case *ast.SliceExpr:
		if variable(n.X) {
			return "cuts a text"
		}
	case *ast.CallExpr:
		kind := p.TypesInfo.Types[n.Fun]
		if len(n.Args) == 1 &&
			(kind.IsType() && variable(n) != variable(n.Args[0]) || kind.IsBuiltin() && isLen(n) && variable(n.Args[0])) {
			return "converts or measures a text"
		}
		return misusedCall(p, n)
	}
	return ""
}

func isLen(call *ast.CallExpr) bool {
	name, ok := call.Fun.(*ast.Ident)
	return ok && name.Name == "len"
}

func misusedCall(p *packages.Package, call *ast.CallExpr) string {
	name := callee(p, call)
	draws := strings.HasPrefix(p.PkgPath, root+"screen") || strings.HasPrefix(p.PkgPath, root+"tui")
	if draws && (name == "(words.Text).String" || name == "(words.Ref).String") {
		return "puts a text into English"
	}
	for _, arg := range call.Args {
		literal, ok := arg.(*ast.BasicLit)
		if !ok || isText(p.TypesInfo.TypeOf(arg)) || keyName.MatchString(literal.Value) {
			continue
		}
		if shownAsItIs.MatchString(name) && englishWord.MatchString(literal.Value) {
			return "shows English as a plain string"
		}
	}
	return ""
}

func TestNoTextPassesTranslationBy(t *testing.T) {
	for _, p := range source(t) {
		if p.Name == "words" {
			continue
		}
		for _, file := range p.Syntax {
			for node := range ast.Preorder(file) {
				if why := misuse(p, node); why != "" {
					t.Errorf("%s %s", p.Fset.Position(node.Pos()), why)
				}
			}
		}
	}
}
