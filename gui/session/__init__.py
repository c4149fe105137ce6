"""What a lab remembers and does over time: history, playback, tasks and storage."""
