package service

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"slovoboy/internal/setting"
)

// environment reads settings as people paste them, and keeps the mistakes.
type environment struct {
	getenv func(string) string
	// mistakes has one error for each setting that is named in refused.
	mistakes []error
	refused  []string
}

// get returns a cleaned setting, or the fallback if it is empty or refused. The
// cure tells the operator what a good value looks like.
func (e *environment) get(name, fallback, cure string) string {
	value, err := setting.Parse(e.getenv(name))
	e.refuse(name, err, cure)
	return cmp.Or(value, fallback)
}

// parseSetting is get for a setting that parse turns into a value.
func parseSetting[T any](e *environment, name, fallback, cure string, parse func(string) (T, error)) T {
	value, err := parse(e.get(name, fallback, cure))
	e.refuse(name, err, cure)
	return value
}

// refuse records a mistake, unless cause is nil or the setting has one already.
func (e *environment) refuse(name string, cause error, cure string) {
	if cause != nil && !slices.Contains(e.refused, name) {
		e.refused, e.mistakes = append(e.refused, name), append(e.mistakes, settingError(name, cause, cure))
	}
}

func (e *environment) isSet(name string) bool { return setting.Clean(e.getenv(name)) != "" }

// spelling returns the name in lower case if only that one is set.
func (e *environment) spelling(name string) string {
	if lower := strings.ToLower(name); !e.isSet(name) && e.isSet(lower) {
		return lower
	}
	return name
}

// settingError names the setting at fault, the cause and the cure, in one short
// line even if the cause quotes a long value.
func settingError(name string, cause error, cure string) error {
	line := fmt.Sprintf("%s: %.500s", name, strings.Join(strings.Fields(cause.Error()), " "))
	if cure != "" {
		line += "; " + cure
	}
	return errors.New(line)
}
