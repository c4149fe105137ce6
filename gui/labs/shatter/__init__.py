"""Place points, and try to realise every labeling."""
