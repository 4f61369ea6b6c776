package service

// LiftAllowances lets a test's people type and press faster than real ones may.
func (c *Config) LiftAllowances() { c.noAllowances = true }
