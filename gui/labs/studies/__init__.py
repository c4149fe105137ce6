"""The tabs that the Experts and Bandits labs share: Compare, Many runs and Sweep."""
