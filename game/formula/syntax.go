package formula

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/parser/lexer"
)

const (
	maxLength = 1000 // characters
	maxDepth  = 64   // levels of brackets, and of calls, signs and conditions

	// punctuation is what expr makes operators of. Those that are not ours are refused as tokens,
	// with advice.
	punctuation = "()+-*/<>=!?:,;%^&|"
)

// refusal is the error for the character at offset, which counts from 0 as the parser does.
func refusal(offset int, format string, args ...any) error {
	return fmt.Errorf("character %d: %s", offset+1, fmt.Sprintf(format, args...))
}

func tooDeep(offset int) error {
	return refusal(offset, "nested more than %d levels deep; simplify the formula", maxDepth)
}

// parse reads source with the parser of expr. That language is far larger than ours, so the
// tokens are screened first: they have exact positions, and show what leaves no trace in a tree.
func parse(source string) (ast.Node, error) {
	length := utf8.RuneCountInString(source)
	if length > maxLength {
		return nil, refusal(maxLength, "the formula has %d characters; shorten it to %d", length, maxLength)
	}
	if strings.TrimSpace(source) == "" {
		return nil, refusal(0, "the formula is empty; write a number or an expression, such as a.atk * 2")
	}
	if err := screenCharacters(source); err != nil {
		return nil, err
	}
	tokens, err := lexer.Lex(file.NewSource(source))
	if err != nil {
		return nil, explain(err, source)
	}
	if err := screenTokens(tokens); err != nil {
		return nil, err
	}
	tree, err := parser.Parse(source)
	if err != nil {
		return nil, explain(err, source)
	}
	return tree.Node, nil
}

// screenCharacters refuses what the lexer would drop, or would report only at its far end.
func screenCharacters(source string) error {
	offset := 0
	for i, r := range source {
		switch {
		case strings.ContainsRune("\"'`", r):
			return refusal(offset, "a formula has no strings; use numbers and names without quotes")
		case r == '[' || r == ']':
			return refusal(offset, "a formula has no lists; group with ( ) and write a name as a.str")
		case r == '{' || r == '}':
			return refusal(offset, "a formula has no maps or blocks; group with ( )")
		case strings.HasPrefix(source[i:], "//"), strings.HasPrefix(source[i:], "/*"):
			return refusal(offset, "a formula has no comments; remove this one, or divide with a single /")
		case !inWord(r) && !unicode.IsSpace(r) && !strings.ContainsRune(punctuation, r):
			return refusal(offset, "%q is not in the language; use numbers, names and + - * /", r)
		}
		offset++
	}
	return nil
}

// inWord reports whether r can be a part of a name or a number.
func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '.'
}

func screenTokens(tokens []lexer.Token) error {
	var open []int // the offsets of the brackets not yet closed
	for i, token := range tokens {
		if token.Kind == lexer.EOF {
			break
		}
		if cause := objection(token, tokens[i+1]); cause != "" {
			return refusal(token.From, "%s", cause)
		}
		switch {
		case token.Is(lexer.Bracket, "("):
			if open = append(open, token.From); len(open) > maxDepth {
				return tooDeep(token.From)
			}
		case token.Is(lexer.Bracket, ")"):
			if len(open) == 0 {
				return refusal(token.From, "this ) closes nothing; remove it or add a (")
			}
			open = open[:len(open)-1]
		case token.Is(lexer.Operator, ",") && len(open) == 0:
			return refusal(token.From, "a comma only separates a function's arguments; write a fraction as 1.5")
		}
	}
	if len(open) > 0 {
		return refusal(open[len(open)-1], "this ( is never closed; add a )")
	}
	return nil
}

// objection says why a token is not in the language, or is empty if it is.
func objection(token, next lexer.Token) string {
	switch token.Kind {
	case lexer.Number:
		return objectionToNumber(token.Value)
	case lexer.Identifier:
		if _, known := functions[token.Value]; next.Is(lexer.Bracket, "(") && !known {
			return fmt.Sprintf("there is no function %s; use %s", token.Value, functionNames())
		}
		if token.Is(lexer.Identifier, "true", "false", "nil") {
			return fmt.Sprintf("a formula has no %s; use 1 or 0", token.Value)
		}
	case lexer.Operator:
		if token.Value == "?" && next.Is(lexer.Operator, ":") {
			return "a value is missing between ? and :; write c ? x : y"
		}
		if !token.Is(lexer.Operator, "+", "-", "*", "/", "<", "<=", ">", ">=", "==", "!=", "?", ":", ",", ".") {
			return fmt.Sprintf("%q is not in the language; %s", token.Value, insteadOf(token.Value))
		}
	}
	return ""
}

func objectionToNumber(text string) string {
	_, err := strconv.ParseFloat(text, 64)
	if !strings.ContainsAny(text, ".eE") {
		_, err = strconv.ParseInt(text, 10, 0)
	}
	switch {
	case errors.Is(err, strconv.ErrRange):
		return "this number is too large; no result exceeds 1000000000"
	case err != nil, strings.ContainsAny(text, "xX_"):
		return notPlain(text)
	default:
		return ""
	}
}

func notPlain(number string) string {
	return number + " is not a plain number; write it as 12 or 1.5, and a die as rand(1, 6)"
}

func insteadOf(operator string) string {
	switch operator {
	case "**", "^":
		return "multiply, as in x * x, or use sqrt"
	case "%":
		return "write 35% as 0.35, and a remainder as x - floor(x / y) * y"
	case "..":
		return "for a random number use rand(lo, hi)"
	case "&&", "and":
		return "multiply the comparisons, as in (x > 1) * (y > 1)"
	case "||", "or":
		return "add the comparisons, as in (x > 1) + (y > 1) ? 5 : 0"
	case "!", "not":
		return "use the opposite comparison"
	case "=":
		return "compare with =="
	case "?.":
		return "write a name as a.str, and a fraction after ? as 0.5"
	default:
		return "use + - * /, a comparison or c ? x : y"
	}
}

// explain puts an error of the lexer or the parser in an author's words.
func explain(err error, source string) error {
	var located *file.Error
	if !errors.As(err, &located) {
		return fmt.Errorf("read the formula: %w", err)
	}
	characters := []rune(source)
	from := min(max(located.From, 0), len(characters))
	switch message := located.Message; {
	case strings.HasPrefix(message, "bad number"):
		// The lexer points at the letter that spoils the number, or just past it.
		to := from
		for from > 0 && inWord(characters[from-1]) {
			from--
		}
		for to < len(characters) && inWord(characters[to]) {
			to++
		}
		return refusal(from, "%s", notPlain(string(characters[from:to])))
	case strings.Contains(message, "EOF"), strings.Contains(message, "unexpected end"):
		return refusal(len(characters), "the formula ends too soon; finish it")
	default:
		return refusal(from, "%s; look for a missing value or operator", message)
	}
}
