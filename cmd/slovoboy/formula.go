package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"slovoboy/cmd/internal/cli"
	"slovoboy/game/formula"
)

const (
	formulaRolls = 10_000
	mostValues   = 100
)

func runFormula(_ context.Context, con *console, args []string) error {
	flags := con.flags("formula", "[-json] EXPR [a.atk=12 …]",
		"Rolls a skill's formula 10,000 times and prints its least, mean and greatest result.\nA name that is not given is 0. Put -- before a formula that begins with a minus.",
		`slovoboy formula "a.atk * 1.5 + rand(0, a.str / 2)" a.atk=12 a.str=9`)
	asJSON := flags.Bool("json", false, "print the result as JSON")
	rest, err := cli.Parse(flags, args, 1, 1+mostValues)
	if err != nil {
		return err
	}
	env := &formula.Env{Dice: rand.NewPCG(1, 1)}
	for _, arg := range rest[1:] {
		name, text, _ := strings.Cut(arg, "=")
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
			return cli.Misuse(flags.Name(), "%q is not a name and a number, such as a.atk=12 (quote a formula that has spaces)", arg)
		}
		if !env.Set(name, value) {
			fmt.Fprintf(con.err, "warning: %s is no name of the language, so it stays 0\n", name)
		}
	}
	compiled, err := formula.Compile(rest[0])
	if err != nil {
		return err
	}
	for _, name := range compiled.Unknown() {
		fmt.Fprintf(con.err, "warning: %s is no name of the language, and counts as 0\n", name)
	}

	result := struct {
		Min  int     `json:"min"`
		Mean float64 `json:"mean"`
		Max  int     `json:"max"`
	}{Min: math.MaxInt}
	var sum int64
	for range formulaRolls {
		n := compiled.Result(env)
		result.Min, result.Max, sum = min(result.Min, n), max(result.Max, n), sum+int64(n)
	}
	result.Mean = float64(sum) / formulaRolls
	if *asJSON {
		return json.NewEncoder(con.out).Encode(result)
	}
	_, err = fmt.Fprintf(con.out, "min %d  mean %.2f  max %d\n", result.Min, result.Mean, result.Max)
	return err
}
