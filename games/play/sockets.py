socket_patterns = []
