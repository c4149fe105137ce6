"""What everything else stands on: long jobs, replayable chance, limits and errors."""
