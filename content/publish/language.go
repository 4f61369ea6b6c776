package publish

import "slovoboy/content"

// LanguageEdit is a translator's file on its way back, or the removal of a language.
type LanguageEdit struct {
	Code string
	// File is nil to remove the language.
	File *content.LanguageFile
}

// languagePlan is [Arrival.Plan] for a language. The other tables' warnings are not the translator's concern.
func (a Arrival) languagePlan() Plan {
	plan, edit := Plan{Before: a.Current, Next: a.Current, Result: Result{Version: a.version}}, a.Language
	if edit.File == nil {
		var err error
		if plan.Next.Tables, err = a.Current.Tables.WithoutLanguage(edit.Code); err != nil {
			plan.Refused = []string{err.Error()}
		}
	} else {
		var problems content.Problems
		plan.Next.Tables, plan.Progress, problems = a.Current.Tables.WithLanguageFile(edit.Code, *edit.File)
		plan.Refused, plan.Warnings = problems.Errors, problems.Warnings
	}
	if len(plan.Refused) == 0 {
		plan.Changes = content.Compare(a.Current.Tables, plan.Next.Tables)
	}
	return plan
}
