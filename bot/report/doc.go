// Package report turns the results of the balance laboratory into text, JSON
// and charts, for the command line and for the chat. It only presents: it plays
// no fight, reads no database and sends nothing.
//
//	err := report.Plain{Out: os.Stdout}.Measurements(measurements, grid, band)
//	html := report.In("ru").Nightly(nightly)
//	png, err := report.Chart(measurements, band)
package report
