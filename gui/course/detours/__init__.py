"""What the Lessons tab shows beside lessons: review, practice, homework and marking."""
