"""Problems with fresh numbers, and which of them a student gets next."""
