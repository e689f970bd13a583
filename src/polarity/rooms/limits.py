"""What rooms refuse to go beyond."""

LARGEST_BODY = 1_000_000  # bytes
LARGEST_SOCKET_MESSAGE = 16_000
MESSAGES_A_SECOND = 120  # on a socket, not counting aims
AIMS = (7200, 60)  # on a socket, in so many seconds; after a stall they all arrive at once
MOST_OPEN_ROOMS = 1000  # past which no new one is made; a saved one always gets back in
MOST_WATCHERS = 100  # spectators' sockets in a room, and as many again for its players
MOST_PRACTICE_TABLES = 200  # of those rooms, so that learners never crowd games out
PRACTICE_SECONDS = 6 * 3600  # before a practice table is closed, even one in use
NEW_ROOMS = (300, 600)  # from one address, in so many seconds
WRONG_CODES = (30, 60)
MOST_TOKENS_A_SEAT = 100  # one for each time that the request to take it was sent again
SHORTEST_SEAT_ID = 16  # characters in that request's id, which is as good as a token
ABSENT_SECONDS = 30  # without a socket or a request, before others may take over from a member
SEAT_REQUEST_SECONDS = 120  # for the table to answer someone who asks for a seat back
PAUSE_SECONDS = 30  # without a socket or a request, before a game's bots and clock stop
IDLE_SECONDS = 300  # before any other room that nobody uses leaves memory
