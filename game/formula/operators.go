package formula

var operators = map[string]func(x, y term) evaluator{
	"+":  sum,
	"-":  difference,
	"*":  product,
	"/":  quotient,
	"<":  comparison(func(x, y float64) bool { return x < y }),
	"<=": comparison(func(x, y float64) bool { return x <= y }),
	">":  comparison(func(x, y float64) bool { return x > y }),
	">=": comparison(func(x, y float64) bool { return x >= y }),
	"==": comparison(func(x, y float64) bool { return x == y }),
	"!=": comparison(func(x, y float64) bool { return x != y }),
}

func sum(x, y term) evaluator {
	return func(e *Env) float64 { return x.eval(e) + y.eval(e) }
}

func difference(x, y term) evaluator {
	return func(e *Env) float64 { return x.eval(e) - y.eval(e) }
}

// product and quotient make one closure of a name scaled by a number, the commonest term.
func product(x, y term) evaluator {
	if x.name != nil && y.number != nil {
		name, factor := *x.name, *y.number
		return func(e *Env) float64 { return *name.in(e) * factor }
	}
	return func(e *Env) float64 { return x.eval(e) * y.eval(e) }
}

func quotient(x, y term) evaluator {
	if x.name != nil && y.number != nil && *y.number != 0 {
		name, divisor := *x.name, *y.number
		return func(e *Env) float64 { return *name.in(e) / divisor }
	}
	return func(e *Env) float64 {
		dividend, divisor := x.eval(e), y.eval(e)
		if divisor == 0 {
			return 0
		}
		return dividend / divisor
	}
}

func comparison(holds func(x, y float64) bool) func(x, y term) evaluator {
	return func(x, y term) evaluator {
		return func(e *Env) float64 { return truth(holds(x.eval(e), y.eval(e))) }
	}
}

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
