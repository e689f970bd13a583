"""Every operation that the page can ask for, with no server, database or thread."""
