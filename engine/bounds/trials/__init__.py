"""Does a bound hold? Fit many samples, and compare each gap between true and training error with it."""
