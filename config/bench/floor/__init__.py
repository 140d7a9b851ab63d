"""A bare Django and Channels app: an action writes one row and pushes one line.

It shares Carabas's server, limits, lanes, database settings and channel layer.
It has no middleware.
"""
