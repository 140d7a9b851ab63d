"""The manual's screenshots."""
