"""What the server refuses to go beyond."""

LARGEST_BODY = 1_000_000  # bytes
LARGEST_SOCKET_MESSAGE = 16_000
MESSAGES_A_SECOND = 120
MOST_ROOMS = 1000
