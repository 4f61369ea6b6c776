package formula

import (
	"slices"

	"github.com/expr-lang/expr/ast"
)

// evaluator computes a part of a formula. It may yield an infinity or a NaN, which are dealt
// with where a number leaves the formula or bounds a roll.
type evaluator func(*Env) float64

// term is a compiled part of a formula. A plain number or name says so, which lets its parent
// read it in place and save a call.
type term struct {
	eval   evaluator
	number *float64
	name   *reference
	fact   *Fact
}

func number(x float64) term {
	return term{eval: func(*Env) float64 { return x }, number: &x}
}

// compiler turns a screened tree into closures, and notes what it meets on the way.
type compiler struct {
	random  bool
	unknown []string
	reading Reading
}

// compile counts as depth the calls, signs and conditions around node. Operators in a row are
// not a level: to its author, a sum of a hundred terms is flat.
func (c *compiler) compile(node ast.Node, depth int) (term, error) {
	if depth > maxDepth {
		return term{}, tooDeep(node.Location().From)
	}
	switch n := node.(type) {
	case *ast.IntegerNode:
		return number(float64(n.Value)), nil
	case *ast.FloatNode:
		return number(n.Value), nil
	case *ast.IdentifierNode:
		return c.name(n.Value), nil
	case *ast.MemberNode:
		side, isName := n.Node.(*ast.IdentifierNode)
		if field, isField := n.Property.(*ast.StringNode); isName && isField {
			return c.name(side.Value + "." + field.Value), nil
		}
	case *ast.UnaryNode:
		return c.sign(n, depth)
	case *ast.BinaryNode:
		return c.binary(n, depth)
	case *ast.ConditionalNode:
		return c.conditional(n, depth)
	case *ast.BuiltinNode:
		return c.call(n, n.Name, n.Arguments, depth)
	case *ast.CallNode:
		if callee, ok := n.Callee.(*ast.IdentifierNode); ok {
			return c.call(n, callee.Value, n.Arguments, depth)
		}
	}
	return term{}, refusal(node.Location().From, "a dot may only join two words; write a name as a.str or m.reply, and a call as floor(a.str)")
}

func (c *compiler) compileAll(depth int, nodes ...ast.Node) ([]term, error) {
	terms := make([]term, len(nodes))
	for i, node := range nodes {
		var err error
		if terms[i], err = c.compile(node, depth); err != nil {
			return nil, err
		}
	}
	return terms, nil
}

func (c *compiler) name(written string) term {
	if t, ok := c.fact(written); ok {
		return t
	}
	r, ok := resolve(written)
	if !ok {
		if !slices.Contains(c.unknown, written) {
			c.unknown = append(c.unknown, written)
		}
		return number(0)
	}
	c.reading.Fighters = true
	return term{eval: func(e *Env) float64 { return *r.in(e) }, name: &r}
}

func (c *compiler) sign(n *ast.UnaryNode, depth int) (term, error) {
	x, err := c.compile(n.Node, depth+1)
	if err != nil || n.Operator == "+" {
		return x, err
	}
	return term{eval: difference(number(0), x)}, nil
}

func (c *compiler) binary(n *ast.BinaryNode, depth int) (term, error) {
	operator, ok := operators[n.Operator]
	if !ok {
		// Every other operator was screened out, but the parser makes an && of x < y < z.
		return term{}, refusal(n.Location().From, "comparisons cannot be chained; write (x < y) * (y < z)")
	}
	sides, err := c.compileAll(depth, n.Left, n.Right)
	if err != nil {
		return term{}, err
	}
	return term{eval: operator(sides[0], sides[1])}, nil
}

func (c *compiler) conditional(n *ast.ConditionalNode, depth int) (term, error) {
	parts, err := c.compileAll(depth+1, n.Cond, n.Exp1, n.Exp2)
	if err != nil {
		return term{}, err
	}
	condition, then, otherwise := parts[0].eval, parts[1].eval, parts[2].eval
	return term{eval: func(e *Env) float64 {
		if condition(e) != 0 {
			return then(e)
		}
		return otherwise(e)
	}}, nil
}

func (c *compiler) call(n ast.Node, name string, arguments []ast.Node, depth int) (term, error) {
	f := functions[name]
	if len(arguments) < f.arity || len(arguments) > f.arity && !f.variadic {
		return term{}, refusal(n.Location().From, "wrong number of arguments (%d); write %s%s", len(arguments), name, f.parameters)
	}
	args, err := c.compileAll(depth+1, arguments...)
	if err != nil {
		return term{}, err
	}
	c.random = c.random || name == "rand"
	return term{eval: f.build(args)}, nil
}
