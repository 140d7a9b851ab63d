"""`carabas bench`: made-up pupils load a real server, and then a bare one to compare with."""
